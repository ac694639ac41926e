// Mistakes in drawing into framebuffers, and in reading them.
#include "analysis/explain.h"
#include "diagnostics/examination.h"
#include "graph/rewiring.h"
#include "graph/splice.h"
#include "nodes/catalogue.h"

#include <span>

namespace frisket::check {
namespace {

bool has(const fx::Format& format, Buffer buffer)
{
    return buffer == Buffer::Color   ? !format.colors.empty()
           : buffer == Buffer::Depth ? format.depthStencil != 0
                                     : format.hasStencil();
}

/// What a pass's program samples, or a blit copies from.
std::vector<Attachment> readBy(Examination& exam, const FlatStep& step)
{
    std::vector<Attachment> read;
    for (const PassInputs::Texture& texture : exam.inputs(step).textures) {
        if (texture.source.image.isEmpty())
            read.push_back(texture.source.attachment);
    }
    if (const BlitStep* blit = step.step->blit())
        read.push_back({step.source, blit->copies(Buffer::Color) ? 0 : depthAttachment});
    return read;
}

/// A step that GL refuses has a finding of its own, so it counts as drawing.
bool drawsInto(const Examination& exam, const FlatStep& step, const Attachment& attachment)
{
    return step.isRefused ? step.target == attachment.framebuffer
                          : changes(exam.frame, step, attachment);
}

/// Whether what the reader draws finds its way back into what it read, as in a trail.
bool feedsBack(Examination& exam, const FlatStep& reader, FramebufferRef read)
{
    std::set reached{reader.target};
    for (const FlatStep& step : std::span(exam.steps).subspan(exam.indexOf(reader))) {
        for (const Attachment& each : readBy(exam, step)) {
            if (reached.contains(each.framebuffer))
                reached.insert(step.target);
        }
    }
    return reached.contains(read);
}

/// The Framebuffer node, unless it is inside a subgraph.
const Node* nodeOf(const Examination& exam, FramebufferRef framebuffer)
{
    return exam.graph.find(exam.frame.instanceOf(framebuffer));
}

/// Moves the reader to just after the last step that draws what it reads, if it overtakes no step
/// that has its own target.
std::optional<Fix> runLater(const Examination& exam, const FlatStep& reader, const FlatStep& writer)
{
    if (!exam.graph.find(reader.id) || !exam.graph.find(writer.id) ||
        std::any_of(&reader + 1, &writer,
                    [&](const FlatStep& step) { return step.target == reader.target; }))
        return std::nullopt;
    return Fix{Tr::tr("Run it after %1").arg(exam.quoted(writer)),
               [id = reader.id, last = writer.id](EditBuilder& edit) {
                   const std::vector<const Node*> steps = stepsOf(edit.graph());
                   const auto next = std::ranges::find(steps, last, &Node::id) + 1;
                   moveStep(edit, id, next == steps.end() ? QString() : (*next)->id);
               }};
}

/// Copies the framebuffer just before the pass, which then reads the copy.
std::optional<Fix> readCopy(const Examination& exam, const FlatStep& step,
                            const ShadingSources::Texture& texture)
{
    const Node* original = nodeOf(exam, texture.attachment.framebuffer);
    const Node* sampler = exam.graph.find(exam.frame.nodes[texture.sampler].instance);
    const int index = texture.attachment.index;
    // A blit reads only the first colour attachment.
    if (!original || !sampler || !exam.graph.find(step.id) ||
        (index != 0 && index != depthAttachment))
        return std::nullopt;
    return Fix{
        Tr::tr("Read a copy"),
        [index, pass = step.id, original = *original, params = sampler->params](EditBuilder& edit) {
            Node copy{
                .id = original.id + "Copy", .type = types::framebuffer, .params = original.params};
            const Node& owner = depthSource(edit.graph(), original.id);
            copy.params["depthStencil"] = valueOf(owner, "depthStencil");
            const QString id = edit.add(copy).id;
            insertStepBefore(edit, pass,
                             {.id = {},
                              .type = types::blit,
                              .params = {{"buffers", QStringList{index == 0 ? "COLOR" : "DEPTH"}}},
                              .inputs = {{ports::from, {{original.id}}}, {ports::to, {{id}}}}});
            appendToChain(edit, pass,
                          {.id = {},
                           .type = types::sampler,
                           .params = params,
                           .inputs = {{ports::texture, {{id, attachmentName(index)}}}}});
        }};
}

std::optional<Fix> showInWindow(const Examination& exam, FramebufferRef framebuffer)
{
    const Node* node = nodeOf(exam, framebuffer);
    const Node* output = outputOf(exam.graph);
    const bool windowIsDrawn = std::ranges::any_of(exam.steps, [](const FlatStep& step) {
        return step.target == theWindow && !step.isClear();
    });
    if (!node || !output || windowIsDrawn ||
        exam.frame.framebuffers[framebuffer].format.colors.empty())
        return std::nullopt;
    return Fix{
        Tr::tr("Copy it to the window"), [id = node->id, last = output->id](EditBuilder& edit) {
            insertStepBefore(edit, last,
                             {.id = {}, .type = types::blit, .inputs = {{ports::from, {{id}}}}});
        }};
}

} // namespace

void incompleteFramebuffers(Examination& exam)
{
    for (FramebufferRef each = 0; each < std::ssize(exam.frame.framebuffers); ++each) {
        const Framebuffer& framebuffer = exam.frame.framebuffers[each];
        if (framebuffer.incomplete.isEmpty())
            continue;
        std::optional<Fix> fix;
        if (const Node* node = nodeOf(exam, each); node && framebuffer.format.depthStencil == 0)
            fix = {Tr::tr("Add a colour attachment"), [id = node->id](EditBuilder& edit) {
                       edit.setParameter(id, "colors", QStringList{"RGBA8"});
                   }};
        else if (node)
            fix = {Tr::tr("Give it as many samples"), [id = node->id](EditBuilder& edit) {
                       edit.setParameter(id, "samples",
                                         valueOf(depthSource(edit.graph(), id), "samples"));
                   }};
        exam.report("incomplete-framebuffer", framebuffer.node,
                    Tr::tr("%1 is incomplete: %2.").arg(exam.quoted(each), framebuffer.incomplete),
                    fix);
    }
}

void readBeforeDrawn(Examination& exam)
{
    std::set<Attachment> seen;
    for (const FlatStep& reader : exam.steps) {
        for (const Attachment& read : readBy(exam, reader)) {
            // A blit of a buffer that isn't there has a finding of its own.
            const bool exists = has(exam.given.surface(exam.frame, read.framebuffer).format,
                                    read.index == depthAttachment ? Buffer::Depth : Buffer::Color);
            if (read.framebuffer == theWindow || !exists || !seen.insert(read).second)
                continue;
            const auto draws = [&](const FlatStep& step) { return drawsInto(exam, step, read); };
            if (std::any_of(exam.steps.data(), &reader + 1, draws))
                continue;
            const QString name = attachmentTitle(exam.frame, read);
            const auto writer = std::find_if(exam.steps.rbegin(), exam.steps.rend(), draws);
            if (writer == exam.steps.rend()) {
                exam.report("read-before-drawn", reader.step->node,
                            Tr::tr("%1 reads %2, and no step draws into that.")
                                .arg(exam.quoted(reader), name));
                continue;
            }
            Diagnostic finding =
                diagnostic("read-before-drawn", exam.frame.id(reader.step->node),
                           Tr::tr("%1 reads %2 before %3 draws into it.")
                               .arg(exam.quoted(reader), name, exam.quoted(*writer)));
            if (feedsBack(exam, reader, read.framebuffer))
                finding.severity = Severity::Note;
            else
                finding.fix = runLater(exam, reader, *writer);
            exam.report(finding);
        }
    }
}

void unreadFramebuffers(Examination& exam)
{
    const Frame& frame = exam.frame;
    std::set<FramebufferRef> drawn;
    std::set<FramebufferRef> read;
    for (const FlatStep& step : exam.steps) {
        drawn.insert(step.target);
        for (const Attachment& each : readBy(exam, step))
            read.insert(each.framebuffer);
        // What GLSL with an error would read isn't known.
        for (const auto& [name, texture] : step.sources.textures) {
            if (step.isRefused || exam.hasBrokenShader(step))
                read.insert(texture.attachment.framebuffer);
        }
    }
    for (const FramebufferRef each : drawn) {
        const auto sharesDepth = [&](FramebufferRef other) {
            return frame.depthOwner(other) == frame.depthOwner(each);
        };
        // One of two that take turns may be left out by the count of rounds.
        const auto takesTurns = [&](const FlatStep& step) {
            return step.target == each && !step.step->chain.target.isFixed();
        };
        if (each != theWindow && std::ranges::none_of(read, sharesDepth) &&
            std::ranges::none_of(exam.steps, takesTurns))
            exam.report("unread-framebuffer", frame.framebuffers[each].node,
                        Tr::tr("%1 is drawn into, and nothing reads it.").arg(exam.quoted(each)),
                        showInWindow(exam, each));
    }
}

void feedbackLoop(Examination& exam, const FlatStep& step)
{
    for (const PassInputs::Texture& texture : exam.inputs(step).textures) {
        const Attachment& read = texture.source.attachment;
        const bool isAttached =
            read.index == depthAttachment
                ? exam.frame.depthOwner(read.framebuffer) == exam.frame.depthOwner(step.target)
                : read.framebuffer == step.target;
        if (!texture.source.image.isEmpty() || !isAttached)
            continue;
        Diagnostic finding = diagnostic(
            "feedback-loop", exam.frame.id(step.step->node),
            Tr::tr("%1 reads %2, which is attached to the framebuffer that it draws into.")
                .arg(exam.quoted(step), attachmentTitle(exam.frame, read)),
            readCopy(exam, step, texture.source));
        if (!changes(exam.frame, step, read)) // Desktop drivers commonly allow this.
            finding.severity = Severity::Warning;
        exam.report(finding);
    }
}

void refusedBlit(Examination& exam, const FlatStep& step)
{
    BlitStep blit = *step.step->blit();
    const auto refusal = [&] {
        return exam.given.refusal(exam.frame, blit, step.source, step.target);
    };
    if (const QString why = refusal(); !why.isEmpty()) {
        std::optional<Fix> fix;
        blit.filter = glValue("NEAREST");
        if (const QString id = exam.frame.nodes[step.step->node].instance;
            refusal().isEmpty() && exam.graph.find(id))
            fix = {Tr::tr("Use the filter NEAREST"), [id](EditBuilder& edit) {
                       edit.setParameter(id, "filter", QString("NEAREST"));
                   }};
        exam.report("blit-refused", step.step->node,
                    Tr::tr("%1 can't run: %2.").arg(exam.quoted(step), why), fix);
        return;
    }
    for (const Buffer buffer : {Buffer::Color, Buffer::Depth, Buffer::Stencil}) {
        for (const FramebufferRef side : {step.source, step.target}) {
            if (!step.isRefused && blit.copies(buffer) &&
                !has(exam.given.surface(exam.frame, side).format, buffer))
                exam.report("blit-ignored", step.step->node,
                            Tr::tr("%1 copies %2, which %3 lacks.")
                                .arg(exam.quoted(step), glName(buffer), exam.quoted(side)));
        }
    }
}

} // namespace frisket::check

#include "diagnostics/diagnose.h"

#include "compile/expansion.h"
#include "diagnostics/captures.h"
#include "diagnostics/examination.h"
#include "graph/steps.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

const std::array frameChecks{check::stencilBuffer,   check::unclearedStencil,
                             check::idleOps,         check::untestedMark,
                             check::idleBlending,    check::incompleteFramebuffers,
                             check::readBeforeDrawn, check::unreadFramebuffers,
                             check::unknownUniforms, check::unclearedBuffers};
const std::array passChecks{
    check::neverPasses,         check::noEffect,         check::stencilNumbers,
    check::partialColorMask,    check::openMesh,         check::mirrorWinding,
    check::lightsNotMirrored,   check::unclippedMirror,  check::depthHides,
    check::doubleBlend,         check::transparentMask,  check::missingLight,
    check::stoppedLoop,         check::feedbackLoop,     check::unfedInputs,
    check::unfitInputs,         check::unwrittenInputs,  check::ignoredState,
    check::unwrittenAttachment, check::refOutsideMasks,  check::neglectedFace,
    check::fightingMarker,      check::unclippedPortal,  check::cameraInVolume,
    check::countWraps,          check::countLeftOver,    check::countedTwice,
    check::farthestKept,        check::unblendedModel,   check::volumeClipped,
    check::uncappedVolume,      check::countNotFromZero, check::alphaTwice};
const std::array outcomeChecks{check::leavesNothing, check::marksNothing, check::rejectsNothing,
                               check::drawnOver};

void checkStep(Examination& exam, const FlatStep& step, const ClearStep& /*kind*/)
{
    check::maskedClear(exam, step);
    check::stencilNumbers(exam, step);
}

void checkStep(Examination& exam, const FlatStep& step, const BlitStep& /*kind*/)
{
    check::refusedBlit(exam, step);
}

void checkStep(Examination& exam, const FlatStep& step, const PassStep& /*kind*/)
{
    if (step.parts.empty())
        return;
    for (const auto check : passChecks)
        check(exam, step);
}

Fix addOutput(const QString& lastStep)
{
    return {Tr::tr("Add an output"), [lastStep](EditBuilder& edit) {
                Node output{.id = {}, .type = types::output};
                const Node* last = edit.graph().find(lastStep);
                if (last)
                    output.inputs[ports::after] = {{lastStep}};
                edit.add(output);
            }};
}

void passOnModelNotes(Examination& exam)
{
    for (const Drawable& drawable : exam.frame.drawables) {
        for (const Part& part : drawable.parts) {
            if (const QStringList& notes = exam.assets.model(part.mesh).notes; !notes.empty())
                exam.report("model-differs", part.node, notes.join(' '));
        }
    }
}

void findUnreachable(Examination& exam)
{
    const Node* output = outputOf(exam.graph);
    if (!output)
        return;
    for (const Node* node : notUpstreamOf(exam.graph, *output)) {
        if (typeOf(*node).role != Role::Annotation)
            exam.report(diagnostic("unreachable", node->id,
                                   Tr::tr("\"%1\" doesn't reach the output.").arg(node->name()),
                                   Fix{Tr::tr("Delete it"),
                                       [id = node->id](EditBuilder& edit) { edit.remove({id}); }}));
    }
}

} // namespace

std::vector<Diagnostic> unfinished(const Graph& graph)
{
    std::vector<Diagnostic> findings;
    const Expansion expansion(graph);
    const std::vector<const Node*> steps = stepsOf(expansion.graph());
    if (const Node* output = outputOf(graph); !output)
        findings.push_back(
            diagnostic("no-output", {}, Tr::tr("The graph has no output."),
                       addOutput(steps.empty() ? QString() : stepsOf(graph).back()->id)));
    else if (steps.empty())
        findings.push_back(
            diagnostic("no-steps", output->id, Tr::tr("Nothing is wired to the output.")));
    const std::map<const Node*, const Node*> partners = pairRepeats(steps);
    for (const Node* step : steps) {
        if (partners.contains(step) && !partners.at(step))
            findings.push_back(diagnostic("unpaired-repeat", expansion.origin(*step),
                                          Tr::tr("\"%1\" has no partner.").arg(step->name())));
        if (typeOf(*step).role == Role::Pass && !step->muted && !step->input(ports::geometry))
            findings.push_back(diagnostic("no-geometry", expansion.origin(*step),
                                          Tr::tr("\"%1\" has no geometry.").arg(step->name())));
    }
    return findings;
}

std::vector<Diagnostic> diagnose(const Graph& graph, const Shot& shot, Preview& preview)
{
    Examination exam(graph, shot, preview);
    for (const Diagnostic& finding : unfinished(graph))
        exam.report(finding);
    for (const Error& fault : shot.assets.faults(exam.frame))
        exam.report(diagnostic("bad-asset", fault.node(), fault.message() + '.'));
    for (const Error& fault : preview.executor().shaders().faults())
        exam.report(diagnostic("shader-error", fault.node(), fault.message() + '.'));
    for (const auto check : frameChecks)
        check(exam);
    for (const FlatStep& step : exam.steps)
        std::visit([&](const auto& kind) { checkStep(exam, step, kind); }, step.step->kind);
    // In a program's long frame, many draws are out of sight for no fault.
    constexpr std::size_t shortFrame = 16;
    const bool needsStencil = graph.scene.capture && exam.steps.size() > shortFrame;
    for (const FlatStep& step : exam.steps) {
        if (needsStencil && !step.state.on(Setting::StencilTest))
            continue;
        for (const auto check : outcomeChecks) {
            if (!step.parts.empty() && Examination::isFirstRound(step) && !exam.isFaulted(step))
                check(exam, step);
        }
    }
    passOnModelNotes(exam);
    findUnreachable(exam);
    std::vector<Diagnostic> findings = exam.takeFindings();
    return byGravity(graph.scene.capture ? aboutCapture(findings, graph) : findings);
}

} // namespace frisket

#include "frame/flatten.h"

#include "base/overloaded.h"
#include "base/tr.h"
#include "frame/budget.h"
#include "frame/rounds.h"

#include <glm/matrix.hpp>

#include <set>
#include <unordered_map>

#include <runtime/numbers.h>

namespace frisket {
namespace {

struct Traced {
    ShaderState shading;
    ShadingSources sources;
};

std::optional<Number> lightNamedBy(const Operation& operation)
{
    if (operation.method == &methods::projectShadow)
        return operation.arguments.back();
    if (operation.method == &methods::setLight || operation.method == &methods::useLight)
        return operation.arguments.front();
    return std::nullopt;
}

void trace(const Frame& frame, const Operation& operation, const ShaderState& read,
           Evaluator& evaluate, Traced& traced)
{
    const glm::mat4 before = traced.shading.model;
    operation.apply(traced.shading, read, {evaluate, [](const TextureSource&) { return nullptr; }});

    ShadingSources& sources = traced.sources;
    sources.clipPlanes.resize(traced.shading.clipPlanes.size(), {operation.node, before});
    if (operation.method == &methods::setColor) {
        sources.color = operation.node;
        sources.colorIsDriven = !operation.arguments.back().isConstant();
    }
    if (operation.method == &methods::setAlphaTest)
        sources.alphaTest = operation.node;
    if (operation.method == &methods::grow)
        sources.growth = operation.node;
    if (operation.shader || operation.program())
        sources.shader = operation.node;
    if (const auto* uniform = operation.binds<binding::Uniform>())
        sources.uniforms[uniform->name] = operation.node;
    if (const auto* matrix = operation.binds<binding::Matrix>())
        sources.uniforms[matrix->name] = operation.node;
    if (const auto* sampler = operation.binds<binding::Sampler>()) {
        const TextureSource& texture = sampler->texture;
        sources.textures[sampler->name] = {operation.node,
                                           {texture.framebuffer.at(evaluate), texture.attachment},
                                           texture.image < 0 ? QString()
                                                             : frame.images[texture.image].name};
    }
    if (const std::optional<Number> light = lightNamedBy(operation)) {
        if (const int index = fx::toInt(evaluate(*light));
            index < 0 || index >= std::ssize(traced.shading.lights))
            sources.missingLight = operation.node;
    }
    if (before != traced.shading.model && handedness(before) * handedness(traced.shading.model) < 0)
        sources.mirroring = traced.shading.model * glm::inverse(before);
}

class Flattener {
public:
    Flattener(const Frame& frame, const View& view)
        : m_frame(frame), m_view(view), m_rounds(view.evaluator(frame))
    {
        m_traced[noOperation] = {view.baseShading(), {}};
    }

    std::vector<FlatStep> run()
    {
        std::vector<FlatStep> steps;
        for (std::size_t at = 0; at < m_frame.items.size(); ++at) {
            std::visit(
                Overloaded{[&](const Step& step) { steps.push_back(flatStep(step)); },
                           [&](const Repeat& repeat) { at = enter(repeat) ? at : repeat.end; },
                           [&](const EndRepeat& end) { at = comeRound() ? end.begin : at; }},
                m_frame.items[at]);
        }
        return steps;
    }

private:
    bool enter(const Repeat& repeat)
    {
        if (!m_rounds.enter(repeat))
            return false;
        const Traced first = traced(repeat.first);
        m_tracedBefore.push_back(m_order.size());
        startRound(repeat, first);
        return true;
    }

    bool comeRound()
    {
        const Repeat& repeat = m_rounds.innermost();
        const Traced next = traced(m_rounds.isLast() ? noOperation : repeat.next);
        for (; m_order.size() > m_tracedBefore.back(); m_order.pop_back())
            m_traced.erase(m_order.back());
        if (!m_rounds.next()) {
            m_tracedBefore.pop_back();
            return false;
        }
        startRound(repeat, next);
        return true;
    }

    void startRound(const Repeat& repeat, const Traced& carried)
    {
        m_budget.spend(m_frame.id(repeat.node), 0, 1);
        if (repeat.carried != noOperation)
            m_traced[repeat.carried] = carried;
    }

    FlatStep flatStep(const Step& step)
    {
        const Traced& upstream = traced(step.chain.last);
        FlatStep flat{&step,
                      m_frame.nodes[step.node].instance,
                      m_rounds.indices(),
                      {},
                      upstream.shading,
                      upstream.sources,
                      {}};
        for (const int round : flat.rounds)
            flat.id += QString("[%1]").arg(round);
        for (const Setting setting : allSettings)
            flat.state[setting] = m_evaluate(step.chain.values[setting]);
        flat.target = step.chain.target.at(m_evaluate);
        if (step.blit()) {
            flat.source = step.blit()->from.at(m_evaluate);
            flat.isRefused =
                !m_view.refusal(m_frame, *step.blit(), flat.source, flat.target).isEmpty();
        }
        for (const FramebufferRef each : {flat.target, flat.source})
            flat.isRefused = flat.isRefused || (each != theWindow &&
                                                !m_frame.framebuffers[each].incomplete.isEmpty());
        if (step.drawable() >= 0 && !flat.isRefused) {
            for (const Part& part : m_frame.drawables[step.drawable()].parts)
                flat.parts.push_back(flatten(part, m_evaluate));
        }
        m_budget.spend(m_frame.id(step.node),
                       static_cast<double>(flat.parts.size()) * std::max(flat.shading.instances, 1),
                       1);
        return flat;
    }

    const Traced& traced(OperationRef last)
    {
        std::vector<OperationRef> missing;
        for (OperationRef at = last; !m_traced.contains(at); at = m_frame.operations[at].previous)
            missing.push_back(at);
        for (auto at = missing.rbegin(); at != missing.rend(); ++at) {
            const Operation& operation = m_frame.operations[*at];
            const ShaderState& read = traced(operation.other()).shading;
            Traced next = m_traced.at(operation.previous);
            trace(m_frame, operation, read, m_evaluate, next);
            if (next.shading.clipPlanes.size() > fx::maxClipPlanes)
                refuseClipPlane(m_frame.id(operation.node));
            m_traced.emplace(*at, std::move(next));
            m_order.push_back(*at);
        }
        return m_traced.at(last);
    }

    const Frame& m_frame;
    const View& m_view;
    Rounds m_rounds;
    Evaluator& m_evaluate = m_rounds.evaluator();
    Budget m_budget;
    std::unordered_map<OperationRef, Traced> m_traced;
    /// The keys of m_traced as they were added, so that a round's entries can be dropped at its
    /// end.
    std::vector<OperationRef> m_order;
    std::vector<std::size_t> m_tracedBefore;
};

} // namespace

ShaderState View::baseShading() const
{
    const Camera& camera = scene.camera;
    ShaderState shading;
    shading.view = fx::lookAt(camera.eye, camera.target);
    shading.projection = fx::perspective(
        camera.fov, static_cast<float>(size.width()) / size.height(), camera.zNear, camera.zFar);
    for (const Light& light : scene.lights)
        shading.lights.push_back({light.position, light.color});
    shading.viewport = {size.width(), size.height()};
    shading.time = time;
    return shading;
}

Evaluator View::evaluator(const Frame& frame) const
{
    Evaluator evaluate(frame.expressions, time, size.width(), size.height());
    for (FramebufferRef each = 0; each < std::ssize(frame.framebuffers); ++each) {
        const QSize pixels = surface(frame, each).size;
        evaluate.assign(frame.framebuffers[each].width, pixels.width());
        evaluate.assign(frame.framebuffers[each].height, pixels.height());
    }
    for (const ExposedValue& value : frame.exposed) {
        for (std::size_t i = 0; i < value.variables.size(); ++i)
            evaluate.assign(value.variables[i], value.initial[i]);
    }
    return evaluate;
}

Surface View::surface(const Frame& frame, FramebufferRef framebuffer) const
{
    if (framebuffer == theWindow)
        return {size,
                {{glValue("RGBA8")},
                 glValue(scene.stencilBits > 0 ? "DEPTH24_STENCIL8" : "DEPTH_COMPONENT24")}};
    return {frame.framebuffers[framebuffer].pixels(size).boundedTo({longestSide, longestSide}),
            frame.framebuffers[framebuffer].format};
}

QString View::refusal(const Frame& frame, const BlitStep& blit, FramebufferRef from,
                      FramebufferRef to) const
{
    if (from == to || (frame.depthOwner(from) == frame.depthOwner(to) &&
                       (blit.copies(Buffer::Depth) || blit.copies(Buffer::Stencil))))
        return Tr::tr("it copies a buffer onto itself, which GL leaves undefined");
    return blitRefusal(surface(frame, from), surface(frame, to), blit.buffers, blit.filter);
}

int handedness(const glm::mat4& matrix)
{
    // With unit columns, the determinant doesn't depend on the scale.
    glm::dmat4 unit(matrix);
    if (unit[0].w == 0 && unit[1].w == 0 && unit[2].w == 0)
        unit[3] = {0, 0, 0, unit[3].w};
    for (int i = 0; i < 4; ++i)
        unit[i] /= std::max(glm::length(unit[i]), 1e-300);
    const double determinant = glm::determinant(unit);
    return determinant > 1e-6 ? 1 : determinant < -1e-6 ? -1 : 0;
}

FlatPart flatten(const Part& part, Evaluator& evaluate)
{
    const auto vec3 = [&](const Numbers& n) {
        return glm::vec3(evaluate(n[0]), evaluate(n[1]), evaluate(n[2]));
    };
    const auto vec4 = [&](const Numbers& n) { return glm::vec4(vec3(n), evaluate(n[3])); };
    FlatPart flat{&part, glm::mat4(1), vec4(part.color),
                  static_cast<float>(evaluate(part.specular))};
    for (const auto& [position, rotation, size, plane, node] : part.placements)
        flat.placement *= plane.empty() ? fx::place(vec3(position), vec3(rotation), vec3(size))
                                        : fx::onPlane(vec4(plane), vec3(position), vec3(size));
    if (part.volume) {
        flat.volumeLight = fx::toInt(evaluate(part.volume->light));
        flat.volumeLength = static_cast<float>(evaluate(part.volume->length));
    }
    return flat;
}

std::vector<FlatStep> flatten(const Frame& frame, const View& view)
{
    return Flattener(frame, view).run();
}

LiveValues liveValues(const Frame& frame, const View& view, NodeRef step,
                      const std::vector<int>& rounds)
{
    Evaluator evaluate = view.evaluator(frame);
    Numbers open;
    for (auto item = frame.items.begin(); !rounds.empty() && item != frame.items.end(); ++item) {
        if (const auto* repeat = std::get_if<Repeat>(&*item))
            open.push_back(repeat->index);
        else if (std::holds_alternative<EndRepeat>(*item))
            open.pop_back();
        else if (std::get<Step>(*item).node == step)
            break;
    }
    for (std::size_t i = 0; i < std::min(open.size(), rounds.size()); ++i)
        evaluate.assign(open[i], rounds[i]);
    LiveValues values;
    for (const auto& [node, port, numbers] : frame.driven)
        values[frame.id(node)].emplace(port, evaluate(numbers));
    return values;
}

bool changes(const Frame& frame, const FlatStep& step, const Attachment& attachment)
{
    const auto fills = [&](Buffer buffer) { return !step.isRefused && step.step->fills(buffer); };
    const bool draws = !step.parts.empty();
    if (attachment.index != depthAttachment)
        return step.target == attachment.framebuffer &&
               (fills(Buffer::Color) || (draws && step.state.writesColor()));
    return frame.depthOwner(step.target) == frame.depthOwner(attachment.framebuffer) &&
           (fills(Buffer::Depth) || fills(Buffer::Stencil) ||
            (draws && (step.state.writesDepth() || step.state.writesStencil())));
}

bool startsAfresh(const Frame& frame, const std::vector<FlatStep>& steps)
{
    using enum Setting;
    // A framebuffer stands for its colours, and its depth's owner for depth and stencil.
    std::set<std::pair<FramebufferRef, Buffer>> fresh;
    const auto keyOf = [&](FramebufferRef framebuffer, Buffer buffer) {
        return std::pair(buffer == Buffer::Color ? framebuffer : frame.depthOwner(framebuffer),
                         buffer);
    };
    const auto has = [&](FramebufferRef framebuffer, Buffer buffer) {
        const fx::Format format = View().surface(frame, framebuffer).format;
        return buffer == Buffer::Color   ? !format.colors.empty()
               : buffer == Buffer::Depth ? format.depthStencil != 0
                                         : format.hasStencil();
    };
    const auto isFresh = [&](FramebufferRef framebuffer, Buffer buffer) {
        return fresh.contains(keyOf(framebuffer, buffer)) || !has(framebuffer, buffer);
    };
    for (const FlatStep& step : steps) {
        const State& state = step.state;
        for (const Buffer buffer : {Buffer::Color, Buffer::Depth, Buffer::Stencil}) {
            const bool isOpen =
                buffer == Buffer::Color   ? state.of(argumentsOf(WriteRed)) == std::vector(4, 1.0)
                : buffer == Buffer::Depth ? state.on(DepthWrite)
                                          : (state.stencil(Face::Front).writeMask & 0xFF) == 0xFF;
            const BlitStep* blit = step.step->blit();
            const bool copies = blit && blit->copies(buffer) && has(step.source, buffer);
            if (copies && !isFresh(step.source, buffer))
                return false;
            if (!step.isRefused && !state.on(Scissor) &&
                (copies || (step.step->clears(buffer) && isOpen)))
                fresh.insert(keyOf(step.target, buffer));
            if (!isFresh(step.target, buffer))
                return false;
        }
        for (const auto& [name, texture] : step.sources.textures) {
            if (texture.image.isEmpty() &&
                !isFresh(texture.attachment.framebuffer, texture.attachment.index == depthAttachment
                                                             ? Buffer::Depth
                                                             : Buffer::Color))
                return false;
        }
        if (fresh.size() == 3 && frame.framebuffers.empty())
            break;
    }
    return isFresh(theWindow, Buffer::Color);
}

} // namespace frisket

#include "analysis/layers.h"

#include <glm/gtc/matrix_transform.hpp>

namespace frisket {
namespace {

using Corners = std::pair<glm::vec3, glm::vec3>;

Corners cornersOf(const std::vector<Piece>& pieces)
{
    Corners box{glm::vec3(INFINITY), glm::vec3(-INFINITY)};
    for (const Piece& piece : pieces) {
        for (const fx::Vertex& vertex : piece.mesh->vertices)
            box = {glm::min(box.first, vertex.position), glm::max(box.second, vertex.position)};
    }
    return box.first.x <= box.second.x ? box : Corners(0, 0);
}

bool isAbout(const glm::mat4& a, const glm::mat4& b)
{
    return std::ranges::all_of(std::array{0, 1, 2, 3},
                               [&](int i) { return glm::distance(a[i], b[i]) < 1e-4F; });
}

Pose poseOf(const ShaderState& shading, const FlatPart& part)
{
    const glm::mat4 model = part.part->space == Space::World ? shading.model : glm::mat4(1);
    if (handedness(model) == 0)
        return Pose::Flattened;
    if (handedness(model * part.placement) < 0)
        return Pose::Mirrored;
    if ((shading.growth > 0 && part.part->space == Space::World) || enlargementOf(model) > 1)
        return Pose::Enlarged;
    return isAbout(model, glm::mat4(1)) ? Pose::AsItIs : Pose::Moved;
}

/// Whether what was there before still shows.
bool showsThrough(const FlatStep& step, float alpha)
{
    using enum Setting;
    const State& state = step.state;
    if (!state.on(Blend))
        return false;
    if (state.is(DstColor, "ONE_MINUS_SRC_ALPHA"))
        return alpha < 0.98F || step.shading.program || step.shading.shader;
    return !state.is(DstColor, "ZERO") || state.is(SrcColor, "DST_COLOR") ||
           state.is(SrcColor, "ONE_MINUS_DST_COLOR");
}

void describePart(Layer& layer, const FlatStep& step, const FlatPart& part, const Corners& box)
{
    const ShaderState& shading = step.shading;
    layer.kind = step.state.writesColor() ? Layer::Kind::Paint : Layer::Kind::Mark;
    layer.low = glm::vec3(INFINITY);
    layer.high = -layer.low;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::vec3 point(part.placement *
                              glm::vec4(glm::mix(box.first, box.second,
                                                 glm::bvec3(corner & 1, corner & 2, corner & 4)),
                                        1));
        layer.low = glm::min(layer.low, point);
        layer.high = glm::max(layer.high, point);
    }
    layer.seen = (layer.low + layer.high) / 2.0F;
    if (part.part->space == Space::World)
        layer.seen = shading.view * shading.model * glm::vec4(layer.seen, 1);
    const glm::vec3 size = box.second - box.first;
    layer.isFlat = std::min({size.x, size.y, size.z}) == 0;
    layer.isVolume = part.part->volume.has_value();
    layer.hasProgram = shading.program || shading.shader;
    layer.color = shading.color.value_or(part.color);
    layer.isSeeThrough = showsThrough(step, layer.color.a);
    layer.pose = poseOf(shading, part);
    layer.darkLights = ~shading.lightMask & ((1U << shading.lights.size()) - 1);
}

/// How unlike their jobs are. Nothing if one can't stand for the other.
std::optional<int> gapBetween(const Layer& a, const Layer& b)
{
    const auto isTurned = [](Pose pose) {
        return pose == Pose::Mirrored || pose == Pose::Flattened;
    };
    const bool isSame = a.hasObjectOf(b);
    if (a.kind != b.kind || a.inWindow != b.inWindow || a.isVolume != b.isVolume ||
        (!isSame && !(a.isFlat && b.isFlat)) ||
        (a.pose != b.pose && (isTurned(a.pose) || isTurned(b.pose))))
        return std::nullopt;
    return (isSame ? 0 : 16) + (a.pose == b.pose ? 0 : 8) + (a.hasProgram == b.hasProgram ? 0 : 4) +
           (a.isSeeThrough == b.isSeeThrough ? 0 : 2) + (a.darkLights == b.darkLights ? 0 : 1);
}

/// The goal's layers that are most like it.
std::vector<int> likeliest(const Layer& layer, const std::vector<Layer>& goal)
{
    std::vector<int> best;
    double least = INFINITY;
    for (int i = 0; i < std::ssize(goal); ++i) {
        const std::optional<int> gap = gapBetween(layer, goal[i]);
        if (!gap)
            continue;
        const float apart = glm::distance(layer.seen, goal[i].seen);
        const double cost = *gap + 0.9 * apart / (1 + apart);
        if (cost < least - 1e-3)
            best.clear();
        if (cost < least + 1e-3)
            best.push_back(i);
        least = std::min(least, cost);
    }
    return best;
}

/// Chooses among layers that are alike but for their colours and their order.
int choose(const Layer& layer, std::size_t turn, bool byColor, const std::vector<int>& among,
           const std::vector<Layer>& goal)
{
    const int inTurn = among[std::min(turn, among.size() - 1)];
    return *std::ranges::min_element(among, {}, [&](int i) {
        return std::tuple(goal[i].id != layer.id || layer.id.isEmpty(),
                          byColor ? glm::distance(goal[i].color, layer.color) : 0, i != inTurn);
    });
}

} // namespace

bool Layer::hasObjectOf(const Layer& other) const
{
    const float slack = 0.02F * glm::distance(low, high);
    return object == other.object ||
           (glm::distance(low, other.low) <= slack && glm::distance(high, other.high) <= slack);
}

float enlargementOf(const glm::mat4& matrix)
{
    const float factor = matrix[0][0];
    return factor > 1 && factor < 2 && isAbout(glm::mat4(glm::mat3(matrix) / factor), glm::mat4(1))
               ? factor
               : 1;
}

std::vector<Layer> layersOf(const std::vector<FlatStep>& steps, const Frame& frame, Assets& assets)
{
    using enum Setting;
    std::map<const Part*, Corners> boxes;
    std::vector<Layer> layers;
    for (int i = 0; i < std::ssize(steps); ++i) {
        const FlatStep& step = steps[i];
        Layer layer{.step = i, .inWindow = step.target == theWindow, .id = step.id};
        if (!step.isPass()) {
            layer.kind = step.isClear() ? Layer::Kind::Clear : Layer::Kind::Blit;
            layer.isSeeThrough = !step.step->fills(Buffer::Color);
            layer.color = {step.state[ClearRed], step.state[ClearGreen], step.state[ClearBlue],
                           step.state[ClearAlpha]};
            layers.push_back(layer);
        }
        for (const FlatPart& part : step.parts) {
            if (!boxes.contains(part.part))
                boxes[part.part] = cornersOf(assets.pieces(*part.part));
            layer.object = frame.id(part.part->node);
            layer.name = frame.nodes[part.part->node].name;
            describePart(layer, step, part, boxes[part.part]);
            layers.push_back(layer);
            ++layer.part;
        }
    }
    return layers;
}

std::vector<int> counterparts(const std::vector<Layer>& own, const std::vector<Layer>& goal)
{
    std::map<std::vector<int>, std::vector<std::size_t>> rivals;
    for (std::size_t i = 0; i < own.size(); ++i)
        rivals[likeliest(own[i], goal)].push_back(i);
    std::vector<int> found(own.size(), -1);
    for (const auto& entry : rivals) {
        const std::vector<int>& among = entry.first;
        if (among.empty())
            continue;
        // Colours tell which is which only if they were meant to be the goal's.
        const bool byColor = std::ranges::all_of(entry.second, [&](std::size_t mine) {
            return std::ranges::any_of(
                among, [&](int i) { return glm::distance(goal[i].color, own[mine].color) < 0.2F; });
        });
        std::size_t turn = 0;
        for (const std::size_t mine : entry.second)
            found[mine] = choose(own[mine], turn++, byColor, among, goal);
    }
    return found;
}

} // namespace frisket

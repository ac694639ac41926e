#include "compile/retune.h"

#include "base/error.h"
#include "nodes/arguments.h"
#include "nodes/catalogue.h"
#include "nodes/chain_editor.h"

namespace frisket {
namespace {

/// What a node makes, alone in a frame.
struct Trial {
    Frame frame;
    ChainState chain;
    Geometry geometry;

    Trial(const Node& node, bool hasPrograms)
    {
        frame.hasPrograms = hasPrograms;
        frame.nodes.push_back({node.id, node.id, node.id});
        const QDir folder;
        const Arguments arguments(node, frame, 0, folder);
        if (typeOf(node).geometry)
            geometry = typeOf(node).geometry(arguments);
        else
            ChainEditor(frame, chain, 0).run(arguments);
    }
};

bool differsOnlyInValues(const Node& before, const Node& after)
{
    using enum Parameter::Kind;
    const auto rest = [](const Node& node) {
        return std::tie(node.type, node.label, node.muted, node.inputs);
    };
    const NodeType& type = typeOf(after);
    const auto isValue = [&](const Parameter& each) {
        return each.wire() || each.kind == Switch || each.kind == Choice ||
               each.kind == NamedNumbers || valueOf(before, each.name) == valueOf(after, each.name);
    };
    const auto isPlain = [](const auto& input) {
        return input.first == ports::state || input.first == ports::after ||
               input.first == ports::geometry;
    };
    return rest(before) == rest(after) && !after.muted &&
           (type.role == Role::State || type.role == Role::Clear || type.role == Role::Geometry) &&
           std::ranges::all_of(type.parameters, isValue) &&
           std::ranges::all_of(after.inputs, isPlain);
}

bool isSameCall(const Operation& a, const Operation& b)
{
    const auto* one = a.binds<binding::Uniform>();
    const auto* other = b.binds<binding::Uniform>();
    return a.arguments.size() == b.arguments.size() &&
           std::ranges::all_of(join(a.arguments, b.arguments), &Number::isConstant) &&
           (a.method ? a.method == b.method : one && other && one->name == other->name);
}

bool haveOneShape(const Trial& a, const Trial& b, const Frame& whole)
{
    const auto canChange = [&](Setting setting) {
        const Number one = a.chain.values[setting];
        const Number other = b.chain.values[setting];
        const bool isRead = whole.settingsRead[setting] || b.frame.settingsRead[setting];
        return a.frame.settingsRead[setting] == b.frame.settingsRead[setting] &&
               (one == other || (one.isConstant() && other.isConstant() && !isRead));
    };
    const auto& [part, placement, volume] = b.geometry;
    return a.frame.expressions.size() == Expressions().size() &&
           b.frame.expressions.size() == Expressions().size() && a.chain.setBy == b.chain.setBy &&
           a.chain.scissorFractions == b.chain.scissorFractions &&
           std::ranges::all_of(allSettings, canChange) &&
           std::ranges::equal(a.frame.operations, b.frame.operations, isSameCall) && !volume &&
           (!part || (part->mesh.key() == a.geometry.part->mesh.key() &&
                      part->space == a.geometry.part->space));
}

void retuneParts(Frame& frame, const std::vector<bool>& isOwn, const Geometry& geometry)
{
    for (Drawable& drawable : frame.drawables) {
        for (Part& part : drawable.parts) {
            if (isOwn[part.node]) {
                part.color = geometry.part->color;
                part.specular = geometry.part->specular;
            }
            for (Placement& placement : part.placements) {
                if (const NodeRef node = placement.node; isOwn[node]) {
                    placement =
                        geometry.part ? geometry.part->placements.front() : *geometry.placement;
                    placement.node = node;
                }
            }
        }
    }
}

void retuneChains(Frame& frame, const std::vector<bool>& isOwn, const Trial& old, const Trial& now)
{
    // Each time that the node was compiled, it made its calls one after another.
    const std::vector<Operation>& calls = now.frame.operations;
    std::size_t count = 0;
    for (Operation& operation : frame.operations) {
        if (isOwn[operation.node])
            operation.arguments = calls[count++ % calls.size()].arguments;
    }
    for (const Setting setting : allSettings) {
        if (old.chain.values[setting] == now.chain.values[setting])
            continue;
        for (auto& item : frame.items) {
            auto* step = std::get_if<Step>(&item);
            if (step && step->chain.setBy[setting] != noNode && isOwn[step->chain.setBy[setting]])
                step->chain.values[setting] = now.chain.values[setting];
        }
    }
}

} // namespace

std::optional<Frame> retuned(const Frame& frame, const Node& before, const Node& after)
{
    // What a repeat carries depends on which values are equal.
    if (!differsOnlyInValues(before, after) ||
        std::ranges::any_of(frame.operations, &Operation::isCarried))
        return std::nullopt;
    try {
        const Trial old(before, frame.hasPrograms);
        const Trial now(after, frame.hasPrograms);
        if (!haveOneShape(old, now, frame))
            return std::nullopt;
        std::vector<bool> isOwn;
        isOwn.reserve(frame.nodes.size());
        for (const NodeName& each : frame.nodes)
            isOwn.push_back(each.id == after.id);
        Frame result = frame;
        retuneChains(result, isOwn, old, now);
        retuneParts(result, isOwn, now.geometry);
        return result;
    } catch (const Error&) {
        return std::nullopt; // The compiler meets the same fault, and names it.
    }
}

} // namespace frisket

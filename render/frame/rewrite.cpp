#include "frame/rewrite.h"

#include <runtime/feeds.h>

#include <QRegularExpression>

#include <set>

namespace frisket {
namespace {

bool movesObjects(const Method* method)
{
    using namespace methods;
    return std::ranges::count(
               std::array{&scale, &translate, &rotate, &multiply, &reflect, &projectShadow},
               method) > 0;
}

/// The nearest operation upstream that is wanted or that a repeat carries, or null.
template <class Wanted>
const Operation* nearest(const Frame& frame, const Operation& from, Wanted isWanted)
{
    // The bound keeps a long chain linear. Beyond it, the result says that nothing is known.
    constexpr int farthest = 64;
    OperationRef at = from.previous;
    for (int seen = 0; at != noOperation; at = frame.operations[at].previous) {
        const Operation& each = frame.operations[at];
        if (each.isCarried() || isWanted(each) || ++seen == farthest)
            return &each;
    }
    return nullptr;
}

bool isIdle(const Frame& frame, const Operation& operation)
{
    using namespace methods;
    static const std::map<const Method*, Numbers> neutral{
        {&scale, {1, 1, 1}},
        {&translate, {0, 0, 0}},
        {&multiply, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}},
        {&moveView, {0, 0, 0, 0, 0, 0}}};
    static const std::map<const Method*, Numbers> initial{
        {&setLighting, {1}},  {&setTexturing, {1}},
        {&setTwoSided, {0}},  {&grow, {0}},
        {&setInstances, {1}}, {&setAmbient, {0.2, 0.2, 0.2}},
        {&useLights, {~0U}},  {&setResolution, {Expressions::width(), Expressions::height()}},
        {&placeLights, {}},   {&dropClipPlanes, {}}};
    const Method* method = operation.method;
    if (method == &rotate || method == &zoom)
        return operation.arguments.front() == Number(method == &zoom ? 1 : 0);
    if (neutral.contains(method))
        return operation.arguments == neutral.at(method);
    if (!initial.contains(method))
        return false;
    const Operation* last = nearest(frame, operation, [&](const Operation& each) {
        const Method* other = each.method;
        return other == method || (method == &useLights && other == &useLight) ||
               (method == &dropClipPlanes && other == &clip) ||
               (method == &placeLights && movesObjects(other));
    });
    return last ? last->method == method && last->arguments == operation.arguments
                : operation.arguments == initial.at(method);
}

/// Any word that could name that feed counts, as does GLSL that pastes names together.
bool mayReadResolution(const fx::Program& program)
{
    std::string text = program.vertex + ' ' + program.geometry + ' ' + program.fragment;
    for (const auto& [name, feed] : program.feeds)
        text += ' ' + feed;
    static const QRegularExpression word(R"(\w+|##|\\)");
    const fx::Feed* resolution = fx::uniformFeed("resolution", 2);
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromStdString(text))) {
        if (const std::string name = match.captured().toStdString();
            name == "##" || name == "\\" || fx::uniformFeed(name, 2) == resolution)
            return true;
    }
    return false;
}

/// The setResolution calls whose value reaches a pass with a Program that may read it.
std::set<const Operation*> resolutionsRead(const Frame& frame)
{
    const bool carries = std::ranges::any_of(frame.operations, &Operation::isCarried);
    std::set<const Operation*> read;
    // For each operation, the latest such call and whether the latest Program reads it.
    std::vector<std::pair<const Operation*, bool>> after;
    for (const Operation& each : frame.operations) {
        auto [call, reads] = each.previous == noOperation ? std::pair<const Operation*, bool>()
                                                          : after[each.previous];
        call = each.method == &methods::setResolution ? &each : call;
        reads = each.program() ? mayReadResolution(*each.program()) : reads && !each.shader;
        after.emplace_back(call, reads);
        if (carries)
            read.insert(call);
    }
    for (const auto& item : frame.items) {
        if (const auto* step = std::get_if<Step>(&item);
            step && step->chain.last != noOperation && after[step->chain.last].second)
            read.insert(after[step->chain.last].first);
    }
    return read;
}

} // namespace

bool changesShaderValue(const Frame& frame, const Operation& shader)
{
    const Operation* last =
        nearest(frame, shader, [](const Operation& each) { return each.shader != nullptr; });
    return last ? !last->shader || last->arguments != shader.arguments
                : shader.arguments != Numbers(4, 0.0);
}

bool mayFollowProgram(const Frame& frame, const Operation& operation)
{
    return frame.hasPrograms &&
           nearest(frame, operation, [](const Operation& each) { return each.program(); });
}

Frame withSteps(const Frame& frame, const std::function<std::vector<Step>(const Step&)>& change)
{
    Frame result = frame;
    auto& items = result.items;
    items.clear();
    std::vector<std::size_t> open;
    for (const auto& item : frame.items) {
        if (const auto* step = std::get_if<Step>(&item)) {
            std::ranges::copy(change(*step), std::back_inserter(items));
        } else if (const auto* end = std::get_if<EndRepeat>(&item)) {
            const std::size_t begin = open.back();
            open.pop_back();
            std::get<Repeat>(items[begin]).end = items.size();
            if (begin + 1 == items.size())
                items.pop_back();
            else
                items.emplace_back(EndRepeat{end->node, begin});
        } else {
            open.push_back(items.size());
            items.push_back(item);
        }
    }
    return result;
}

Frame withoutIdleOperations(Frame frame)
{
    std::vector<OperationRef> kept; // For each operation, itself or the last before it that counts.
    const auto relink = [&](OperationRef& at) { at = at == noOperation ? at : kept[at]; };
    const std::set<const Operation*> read = resolutionsRead(frame);
    for (Operation& operation : frame.operations) {
        relink(operation.previous);
        if (const auto* matrix = operation.binds<binding::Matrix>()) {
            binding::Matrix relinked = *matrix;
            relink(relinked.from);
            operation.binding = std::make_shared<Binding>(relinked);
        }
        const bool isUnread =
            operation.method == &methods::setResolution && !read.contains(&operation);
        kept.push_back(isUnread || isIdle(frame, operation)
                           ? operation.previous
                           : static_cast<OperationRef>(kept.size()));
    }
    for (auto& item : frame.items) {
        if (auto* step = std::get_if<Step>(&item))
            relink(step->chain.last);
        if (auto* repeat = std::get_if<Repeat>(&item)) {
            relink(repeat->first);
            relink(repeat->next);
        }
    }
    return frame;
}

Frame withOneSpaceAPass(const Frame& frame)
{
    std::vector<Drawable> drawables;
    std::vector<int> firsts;
    for (const Drawable& whole : frame.drawables) {
        firsts.push_back(static_cast<int>(drawables.size()));
        drawables.push_back({whole.node, {}, whole.indices});
        for (const Part& part : whole.parts) {
            if (const std::vector<Part>& run = drawables.back().parts;
                !run.empty() && run.back().space != part.space)
                drawables.push_back({part.node, {}, whole.indices});
            drawables.back().parts.push_back(part);
        }
    }
    firsts.push_back(static_cast<int>(drawables.size()));
    Frame result = withSteps(frame, [&](const Step& step) {
        const int whole = step.drawable();
        if (whole < 0)
            return std::vector{step};
        std::vector<Step> steps;
        for (int each = firsts[whole]; each < firsts[whole + 1]; ++each)
            steps.push_back({PassStep{each}, step.node, step.chain});
        return steps;
    });
    result.drawables = std::move(drawables);
    return result;
}

} // namespace frisket

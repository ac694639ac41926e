#include "frame/commands.h"

#include <algorithm>
#include <unordered_map>

namespace frisket {
namespace {

template <class T>
Numbers valuesOf(const CallGroup& group, const PerSetting<T>& values)
{
    const T* first = &values[group.first];
    return {first, first + group.size()};
}

/// The function that sets both faces, or colour and alpha, at once.
std::optional<GlFunction> jointForm(GlFunction function)
{
    using enum GlFunction;
    static const std::map<GlFunction, GlFunction> forms{{StencilFuncSeparate, StencilFunc},
                                                        {StencilOpSeparate, StencilOp},
                                                        {StencilMaskSeparate, StencilMask},
                                                        {BlendFuncSeparate, BlendFunc},
                                                        {BlendEquationSeparate, BlendEquation}};
    const auto found = forms.find(function);
    return found == forms.end() ? std::nullopt : std::optional(found->second);
}

/// What GL is known to hold for one CallGroup.
struct Known {
    std::optional<Numbers> values;
    int setByCommand = -1;
};

class Lowering {
public:
    explicit Lowering(const Frame& frame) : m_frame(frame), m_uses(frame.operations.size())
    {
        for (const CallGroup& group : m_groups)
            m_known.push_back({valuesOf(group, State::initial())});
        for (const Step& step : frame.steps) {
            if (step.drawable >= 0)
                countUse(step.chain.last);
        }
    }

    Commands run()
    {
        for (const Step& step : m_frame.steps)
            forgetChanges(step);
        for (const Step& step : m_frame.steps)
            addStep(step);
        return std::move(m_commands);
    }

private:
    static bool doesAnything(const Step& step) { return step.drawable >= 0 || step.buffers != 0; }

    /// What a step changes can't be relied on when the frame comes round again.
    void forgetChanges(const Step& step)
    {
        for (std::size_t i = 0; doesAnything(step) && i < m_groups.size(); ++i) {
            const CallGroup& group = m_groups[i];
            if (group.matters(step) && m_known[i].values != valuesOf(group, step.chain.values))
                m_known[i] = {};
        }
    }

    void addStep(const Step& step)
    {
        add(command::Begin{&step}, {step.node});
        if (!doesAnything(step))
            return;
        for (std::size_t i = 0; i < m_groups.size(); ++i) {
            if (m_groups[i].matters(step))
                set(i, step);
        }
        if (step.kind == Step::Kind::Clear) {
            add(command::Clear{&step}, {step.node});
            return;
        }
        const int variable = passVariable(step.chain.last, step.node);
        const Drawable& drawable = m_frame.drawables[step.drawable];
        std::vector<NodeRef> causes{step.node, drawable.node};
        for (const Part& part : drawable.parts)
            causes.push_back(part.node);
        add(command::Draw{variable, step.drawable}, std::move(causes));
    }

    void set(std::size_t index, const Step& step)
    {
        const CallGroup& group = m_groups[index];
        const Numbers values = valuesOf(group, step.chain.values);
        Known& known = m_known[index];
        if (known.values != values) {
            const std::optional<std::size_t> twin = equalTwin(index, step);
            known = {values, static_cast<int>(m_commands.list.size())};
            if (twin)
                m_known[*twin] = known;
            add(call(group, values, twin.has_value()), {});
        }
        // A call made for an earlier step also serves the nodes that ask for the same again.
        for (int i = 0; known.setByCommand >= 0 && i < group.size(); ++i) {
            std::vector<NodeRef>& causes = m_commands.list[known.setByCommand].causes;
            const NodeRef node = step.chain.setBy[group.first + i];
            if (node != noNode && (causes.empty() || causes.back() != node))
                causes.push_back(node);
        }
    }

    /// The other face's group, if the step has the same for it, so that one call can set both.
    [[nodiscard]] std::optional<std::size_t> equalTwin(std::size_t index, const Step& step) const
    {
        const CallGroup& group = m_groups[index];
        if (!group.selector || group.function == GlFunction::Enable)
            return std::nullopt;
        const std::size_t twin = Face(*group.selector) == Face::Front ? index + 1 : index - 1;
        if (valuesOf(m_groups[twin], step.chain.values) != valuesOf(group, step.chain.values))
            return std::nullopt;
        return twin;
    }

    static command::Call call(const CallGroup& group, Numbers values, bool bothFaces)
    {
        const std::optional<GlFunction> joint = jointForm(group.function);
        const auto middle = values.begin() + std::ssize(values) / 2;
        if (bothFaces)
            return {*joint, values};
        if (group.selector)
            values.insert(values.begin(), static_cast<double>(*group.selector));
        else if (joint && std::equal(values.begin(), middle, middle))
            return {*joint, {values.begin(), middle}};
        return {group.function, values};
    }

    void countUse(OperationRef at)
    {
        while (at != noOperation && m_uses[at]++ == 0)
            at = m_frame.operations[at].previous;
    }

    /// The variable that holds the pass after `last`. Each operation is applied once: where a
    /// chain forks, its branches copy a variable.
    int passVariable(OperationRef last, NodeRef step)
    {
        std::vector<OperationRef> missing;
        OperationRef from = last;
        for (; !m_variableAfter.contains(from); from = m_frame.operations[from].previous)
            missing.push_back(from);

        int variable = m_variableAfter.at(from);
        for (auto at = missing.rbegin(); at != missing.rend();) {
            const auto end = std::find_if(at, missing.rend() - 1,
                                          [&](OperationRef each) { return m_uses[each] > 1; });
            const NodeRef name = m_uses[*end] > 1 ? m_frame.operations[*end].node : step;
            add(command::CopyPass{m_commands.passVariables, variable, name}, {name});
            variable = m_commands.passVariables++;
            for (; at <= end; ++at) {
                const Operation& operation = m_frame.operations[*at];
                add(command::Apply{variable, &operation}, {operation.node});
            }
            m_variableAfter[*end] = variable;
        }
        return variable;
    }

    void add(decltype(Command::action) action, std::vector<NodeRef> causes)
    {
        m_commands.list.push_back({std::move(action), std::move(causes)});
    }

    const Frame& m_frame;
    const std::vector<CallGroup>& m_groups = callGroups();
    Commands m_commands;
    std::vector<Known> m_known;
    std::vector<int> m_uses;
    std::unordered_map<OperationRef, int> m_variableAfter{{noOperation, 0}};
};

} // namespace

Commands lower(const Frame& frame)
{
    return Lowering(frame).run();
}

} // namespace frisket

#include "base/overloaded.h"
#include "frame/commands.h"

#include <algorithm>
#include <unordered_map>

namespace frisket {
namespace {

/// What GL is known to hold for one CallGroup.
struct Known {
    std::optional<Numbers> values;
    int setByCommand = -1;

    [[nodiscard]] bool suits(const Step& step, const CallGroup& group) const
    {
        return values && std::ranges::equal(*values, group.settings, {}, {},
                                            [&](Setting each) { return step.chain.values[each]; });
    }
};

class Lowering {
public:
    explicit Lowering(const Frame& frame) : m_frame(frame), m_uses(frame.operations.size())
    {
        for (const CallGroup& group : m_groups) {
            const std::vector<double> initial = State::initial().of(group.settings);
            m_known.push_back({Numbers(initial.begin(), initial.end())});
        }
        for (const auto& item : frame.items) {
            if (const auto* step = std::get_if<Step>(&item); step && step->drawable() >= 0)
                countUse(step->chain.last);
            if (const auto* repeat = std::get_if<Repeat>(&item)) {
                countUse(repeat->first);
                countUse(repeat->next);
            }
        }
    }

    Commands run()
    {
        forgetChanges(0, m_frame.items.size());
        knowBound({});
        for (m_item = 0; m_item < m_frame.items.size(); ++m_item)
            std::visit([this](const auto& item) { addItem(item); }, m_frame.items[m_item]);
        returnToTheWindow();
        keepCarriesThatAreRead();
        return std::move(m_commands);
    }

private:
    struct OpenLoop {
        std::size_t command;
        std::vector<Known> knownAtHead;
        std::optional<FramebufferChoice> boundAtHead;
        std::unordered_map<OperationRef, int> variablesAtHead;
    };

    [[nodiscard]] bool isComplete(const FramebufferChoice& choice) const
    {
        return std::ranges::all_of(std::array{choice.even, choice.odd}, [&](FramebufferRef each) {
            return each == theWindow || m_frame.framebuffers[each].incomplete.isEmpty();
        });
    }

    /// GL ignores a call that draws into an incomplete framebuffer, or reads one.
    [[nodiscard]] bool doesAnything(const Step& step) const
    {
        return isComplete(step.chain.target) &&
               std::visit(Overloaded{[](const ClearStep& clear) { return clear.buffers != 0; },
                                     [](const PassStep& pass) { return pass.drawable >= 0; },
                                     [&](const BlitStep& blit) {
                                         return blit.buffers != 0 && isComplete(blit.from);
                                     }},
                          step.kind);
    }

    Known& knownViewport() { return m_known[&callGroupOf(Setting::ViewportX) - m_groups.data()]; }

    void knowBound(const FramebufferChoice& target)
    {
        m_bound = target;
        knownViewport() = {m_frame.wholeOf(target)};
    }

    void bind(const FramebufferChoice& target, std::vector<NodeRef> causes)
    {
        add(command::Bind{target}, std::move(causes));
        knowBound(target);
    }

    void returnToTheWindow()
    {
        const Numbers whole = m_frame.wholeOf({});
        if (m_bound != FramebufferChoice())
            bind({}, {});
        else if (knownViewport().values != whole)
            add(command::Call{&callGroupOf(Setting::ViewportX), whole}, {});
    }

    /// Marks the state that these items change as unknown. They will run again, in the next round
    /// or frame, and start from what they left.
    void forgetChanges(std::size_t begin, std::size_t end)
    {
        for (std::size_t item = begin; item < end; ++item) {
            const auto* step = std::get_if<Step>(&m_frame.items[item]);
            if (step && (step->blit() || m_bound != step->chain.target)) {
                m_bound.reset();
                knownViewport() = {};
            }
            if (!step || !doesAnything(*step))
                continue;
            for (std::size_t i = 0; i < m_groups.size(); ++i) {
                const CallGroup& group = m_groups[i];
                if (m_known[i].values && !m_known[i].suits(*step, group) && group.matters(*step))
                    m_known[i] = {};
            }
        }
    }

    void addItem(const Repeat& repeat)
    {
        add(command::Begin{repeat.node, nullptr}, {repeat.node});
        int variable = 0;
        if (repeat.carried != noOperation) {
            const int first = shadingVariable(repeat.first, repeat.node);
            variable = m_variableAfter[repeat.carried] = m_commands.shadingVariables++;
            add(command::CopyShading{variable, first, repeat.node}, {repeat.node});
        }
        forgetChanges(m_item, repeat.end);
        m_loops.push_back({m_commands.list.size(), m_known, m_bound, m_variableAfter});
        add(command::Loop{&repeat, variable}, {repeat.node});
    }

    void addItem(const EndRepeat& end)
    {
        const auto& repeat = std::get<Repeat>(m_frame.items[end.begin]);
        const int from = shadingVariable(repeat.next, repeat.node);
        const OpenLoop& loop = m_loops.back();
        std::get<command::Loop>(m_commands.list[loop.command].action).end = m_commands.list.size();
        add(command::EndLoop{loop.command, from}, {end.node});

        // After the loop, constants that its last round set are still known, unless it may not run
        // at all.
        const bool runs = repeat.count.isConstant() && repeat.count.constant >= 1;
        for (std::size_t i = 0; i < m_known.size(); ++i) {
            if (!runs ||
                !std::ranges::all_of(m_known[i].values.value_or(Numbers()), &Number::isConstant))
                m_known[i] = loop.knownAtHead[i];
        }
        if (!runs || (m_bound && !m_bound->isFixed()))
            m_bound = loop.boundAtHead;
        m_variableAfter = loop.variablesAtHead;
        m_loops.pop_back();
    }

    void keepCarriesThatAreRead()
    {
        Numbers read;
        std::vector<command::Loop*> loops;
        for (Command& command : m_commands.list) {
            if (const auto* call = std::get_if<command::Call>(&command.action))
                std::ranges::remove_copy_if(call->values, std::back_inserter(read),
                                            &Number::isConstant);
            if (auto* loop = std::get_if<command::Loop>(&command.action))
                loops.push_back(loop);
        }
        // One carried value may be read only to work out another.
        for (std::size_t before = 0;
             !loops.empty() && std::exchange(before, read.size()) != read.size();) {
            const std::vector<bool> used = m_frame.expressions.usedBy(read);
            for (command::Loop* loop : loops) {
                for (const Carry& carry : loop->repeat->carries) {
                    if (!used[carry.variable.expression] ||
                        std::ranges::count(loop->carries, carry.setting, &Carry::setting) > 0)
                        continue;
                    loop->carries.push_back(carry);
                    read.insert(read.end(), {carry.first, carry.next});
                }
            }
        }
    }

    void addItem(const Step& step)
    {
        add(command::Begin{step.node, &step}, {step.node});
        if (!doesAnything(step))
            return;
        if (m_bound != step.chain.target)
            bind(step.chain.target,
                 {step.chain.targetSetBy == noNode ? step.node : step.chain.targetSetBy});
        for (std::size_t i = 0; i < m_groups.size(); ++i) {
            if (m_groups[i].matters(step))
                set(i, step);
        }
        std::visit([&](const auto& kind) { addAction(step, kind); }, step.kind);
    }

    void addAction(const Step& step, const ClearStep& clear)
    {
        add(command::Clear{clear}, {step.node});
    }

    void addAction(const Step& step, const BlitStep& blit)
    {
        add(command::Blit{blit, step.chain.target}, {step.node});
        m_bound.reset(); // Another framebuffer is now bound for reading.
    }

    void addAction(const Step& step, const PassStep& pass)
    {
        const int variable = shadingVariable(step.chain.last, step.node);
        const Drawable& drawable = m_frame.drawables[pass.drawable];
        std::vector<NodeRef> causes{step.node, drawable.node};
        for (const Part& part : drawable.parts)
            causes.push_back(part.node);
        const bool masksColor =
            step.chain.values.of(argumentsOf(Setting::WriteRed)) == Numbers(4, 0.0);
        add(command::Draw{variable, pass.drawable, &step, masksColor}, std::move(causes));
    }

    void set(std::size_t index, const Step& step)
    {
        const CallGroup& group = m_groups[index];
        Known& known = m_known[index];
        if (!known.suits(step, group)) {
            const Numbers values = step.chain.values.of(group.settings);
            const bool bothFaces =
                group.otherFace &&
                step.chain.values.of(m_groups[*group.otherFace].settings) == values;
            known = {values, static_cast<int>(m_commands.list.size())};
            if (bothFaces)
                m_known[*group.otherFace] = known;
            add(command::Call{&group, values, bothFaces}, {});
        }
        // Credit the call, even an earlier step's, to the nodes that ask for this value, so that
        // selecting one marks the line in the Code panel.
        if (known.setByCommand < 0)
            return;
        for (const Setting setting : group.settings) {
            std::vector<NodeRef>& causes = m_commands.list[known.setByCommand].causes;
            const NodeRef node = step.chain.setBy[setting];
            if (node != noNode && (causes.empty() || causes.back() != node))
                causes.push_back(node);
        }
    }

    void countUse(OperationRef at)
    {
        for (; at != noOperation && m_uses[at]++ == 0; at = m_frame.operations[at].previous)
            countUse(m_frame.operations[at].other());
    }

    /// The variable that holds the ShaderState after `last`. Each operation is applied once: where
    /// a chain forks, its branches copy a variable.
    int shadingVariable(OperationRef last, NodeRef step)
    {
        std::vector<OperationRef> missing;
        // The chains that this one reads come first. They may share its start.
        for (OperationRef at = last; !m_variableAfter.contains(at);
             at = m_frame.operations[at].previous) {
            if (m_frame.operations[at].other() != noOperation)
                missing.push_back(at);
        }
        for (; !missing.empty(); missing.pop_back()) {
            const Operation& reader = m_frame.operations[missing.back()];
            shadingVariable(reader.other(), reader.node);
        }

        OperationRef from = last;
        for (; !m_variableAfter.contains(from); from = m_frame.operations[from].previous)
            missing.push_back(from);

        int variable = m_variableAfter.at(from);
        for (auto at = missing.rbegin(); at != missing.rend();) {
            const auto end = std::find_if(at, missing.rend() - 1,
                                          [&](OperationRef each) { return m_uses[each] > 1; });
            const NodeRef name = m_uses[*end] > 1 ? m_frame.operations[*end].node : step;
            add(command::CopyShading{m_commands.shadingVariables, variable, name}, {name});
            variable = m_commands.shadingVariables++;
            for (; at <= end; ++at) {
                const Operation& operation = m_frame.operations[*at];
                add(command::Apply{variable, &operation, m_variableAfter.at(operation.other())},
                    {operation.node});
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
    std::size_t m_item = 0;
    std::vector<OpenLoop> m_loops;
    std::vector<Known> m_known;
    std::optional<FramebufferChoice> m_bound;
    std::vector<int> m_uses;
    std::unordered_map<OperationRef, int> m_variableAfter{{noOperation, 0}};
};

} // namespace

Commands lower(const Frame& frame)
{
    return Lowering(frame).run();
}

} // namespace frisket

#include "nodes/chain_editor.h"

#include "base/limits.h"
#include "base/tr.h"
#include "frame/budget.h"
#include "frame/formulas.h"
#include "nodes/arguments.h"
#include "nodes/catalogue.h"

namespace frisket {

void ChainEditor::run(const Arguments& arguments)
{
    const NodeType& type = typeOf(arguments.node());
    for (const Parameter& parameter : type.parameters) {
        if (!parameter.settings.empty())
            set(parameter.settings, arguments.numbers(parameter.name));
    }
    if (type.apply)
        type.apply(arguments, *this);
}

void ChainEditor::set(Setting setting, Number value)
{
    const std::optional<double> least = rowOf(setting).type->least;
    m_chain.values[setting] =
        least ? m_frame.expressions.apply(formula("MAX"), {value, *least}, m_node) : value;
    m_chain.setBy[setting] = m_node;
}

void ChainEditor::set(const std::vector<Setting>& settings, const Numbers& values)
{
    for (std::size_t i = 0; i < settings.size(); ++i)
        set(settings[i], values.at(values.size() == 1 ? 0 : i));
}

void ChainEditor::call(const Method& method, Numbers arguments,
                       std::shared_ptr<const fx::Shader> shader)
{
    m_frame.operations.push_back(
        {&method, std::move(arguments), m_chain.last, m_node, std::move(shader)});
    m_chain.last = static_cast<OperationRef>(m_frame.operations.size()) - 1;
}

void ChainEditor::bind(Binding binding, Numbers arguments)
{
    m_frame.operations.push_back({nullptr,
                                  std::move(arguments),
                                  m_chain.last,
                                  m_node,
                                  {},
                                  std::make_shared<Binding>(std::move(binding))});
    m_chain.last = static_cast<OperationRef>(m_frame.operations.size()) - 1;
}

void ChainEditor::read(const ChainState& other, binding::Matrix matrix)
{
    m_chain.nestedMatrices = std::max(m_chain.nestedMatrices, other.nestedMatrices + 1);
    if (m_chain.nestedMatrices > limits::nestedMatrices)
        refuse(m_frame.id(m_node),
               Tr::tr("chains read each other's matrices deeper than the limit of 16"));
    matrix.from = other.last;
    bind(std::move(matrix));
}

void ChainEditor::drawInto(const FramebufferChoice& target)
{
    m_chain.target = target;
    m_chain.targetSetBy = m_node;
    const Numbers whole = m_frame.wholeOf(target);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Setting setting = argumentsOf(Setting::ViewportX)[i];
        m_chain.values[setting] = whole[i];
        m_chain.setBy[setting] = m_node;
    }
    noteResolution();
    if (!m_chain.scissorFractions.empty())
        ChainEditor(m_frame, m_chain, m_chain.setBy[Setting::ScissorX])
            .set(argumentsOf(Setting::ScissorX), inPixels(m_chain.scissorFractions));
}

void ChainEditor::setViewport(const Numbers& box, bool isFraction)
{
    set(argumentsOf(Setting::ViewportX), isFraction ? inPixels(box) : box);
    noteResolution();
}

void ChainEditor::setScissor(const Numbers& box, bool isFraction)
{
    m_chain.scissorFractions = isFraction ? box : Numbers();
    set(argumentsOf(Setting::ScissorX), isFraction ? inPixels(box) : box);
}

Numbers ChainEditor::inPixels(Numbers fractions) const
{
    const Numbers whole = m_frame.wholeOf(m_chain.target);
    for (std::size_t i = 0; i < fractions.size(); ++i) {
        Number pixels = whole[2 + i % 2];
        if (fractions[i] != Number(1))
            pixels = m_frame.expressions.apply(formula("MULTIPLY"), {pixels, fractions[i]}, m_node);
        fractions[i] = m_frame.expressions.apply(formula("ROUND"), {pixels, {}}, m_node);
    }
    return fractions;
}

void ChainEditor::noteResolution()
{
    // Only a Program reads it, and other graphs' exports are shorter without.
    if (m_frame.hasPrograms)
        call(methods::setResolution,
             m_chain.values.of({Setting::ViewportWidth, Setting::ViewportHeight}));
}

} // namespace frisket

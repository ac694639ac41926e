#include "frame/number.h"

#include <algorithm>

namespace frisket {

Numbers join(Numbers a, const Numbers& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

Number Expressions::at(int index)
{
    Number number;
    number.expression = index;
    return number;
}

Number Expressions::variable(NodeRef node)
{
    return add({.node = node});
}

Number Expressions::apply(const Formula& formula, const std::array<Number, 2>& operands,
                          NodeRef node)
{
    std::array<Number, 2> used{};
    std::copy_n(operands.begin(), formula.operandCount, used.begin());
    if (std::all_of(used.begin(), used.end(), [](Number n) { return n.isConstant(); }))
        return formula.compute(used[0].constant, used[1].constant);
    const auto [entry, isNew] = m_known.try_emplace({&formula, used});
    if (isNew)
        entry->second = add({&formula, used, node});
    return entry->second;
}

Number Expressions::add(const Expression& expression)
{
    m_items.push_back(expression);
    return at(size() - 1);
}

std::vector<bool> Expressions::usedBy(const Numbers& roots) const
{
    std::vector<bool> used(m_items.size());
    const auto use = [&](Number number) {
        if (!number.isConstant())
            used[number.expression] = true;
    };
    std::ranges::for_each(roots, use);
    for (int i = size() - 1; i >= 0; --i) {
        if (used[i])
            std::ranges::for_each(m_items[i].operands, use);
    }
    return used;
}

Evaluator::Evaluator(const Expressions& expressions, double time, double width, double height)
    : m_expressions(expressions), m_values(expressions.size()), m_computedIn(expressions.size())
{
    assign(Expressions::time(), time);
    assign(Expressions::width(), width);
    assign(Expressions::height(), height);
}

void Evaluator::assign(Number variable, double value)
{
    m_values[variable.expression] = value;
    ++m_epoch;
}

double Evaluator::operator()(Number number)
{
    if (known(number))
        return value(number);
    for (std::vector<int> pending{number.expression}; !pending.empty();) {
        const int index = pending.back();
        const auto& [formula, operands, node] = m_expressions[index];
        const auto missing =
            std::find_if(operands.begin(), operands.end(), [&](Number n) { return !known(n); });
        if (missing != operands.end()) {
            pending.push_back(missing->expression);
            continue;
        }
        m_values[index] = formula->compute(value(operands[0]), value(operands[1]));
        m_computedIn[index] = m_epoch;
        pending.pop_back();
    }
    return value(number);
}

std::vector<double> Evaluator::operator()(const Numbers& numbers)
{
    std::vector<double> values;
    values.reserve(numbers.size());
    for (const Number number : numbers)
        values.push_back((*this)(number));
    return values;
}

bool Evaluator::known(Number number) const
{
    return number.isConstant() || !m_expressions[number.expression].formula ||
           m_computedIn[number.expression] == m_epoch;
}

double Evaluator::value(Number number) const
{
    return number.isConstant() ? number.constant : m_values[number.expression];
}

} // namespace frisket

#include "frame/rounds.h"

#include <runtime/numbers.h>

namespace frisket {

std::vector<int> Rounds::indices() const
{
    std::vector<int> result;
    for (const Open& open : m_open)
        result.push_back(open.index);
    return result;
}

bool Rounds::enter(const Repeat& repeat)
{
    const int count = fx::toInt(m_evaluate(repeat.count));
    if (count <= 0)
        return false;
    m_open.push_back({&repeat, 0, count});
    assign(&Carry::first);
    return true;
}

bool Rounds::next()
{
    if (++m_open.back().index == m_open.back().count) {
        m_open.pop_back();
        return false;
    }
    assign(&Carry::next);
    return true;
}

void Rounds::assign(Number Carry::*value)
{
    // All are worked out from the last round's values before any changes.
    const Repeat& repeat = innermost();
    std::vector<double> values;
    for (const Carry& carry : repeat.carries)
        values.push_back(m_evaluate(carry.*value));
    for (std::size_t i = 0; i < values.size(); ++i)
        m_evaluate.assign(repeat.carries[i].variable, values[i]);
    m_evaluate.assign(repeat.index, m_open.back().index);
}

} // namespace frisket

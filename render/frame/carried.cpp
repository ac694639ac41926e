#include "frame/carried.h"

namespace frisket {
namespace {

const Carry* carryOf(const Frame& frame, Number variable)
{
    for (const auto& item : frame.items) {
        const auto* repeat = std::get_if<Repeat>(&item);
        for (std::size_t i = 0; repeat && i < repeat->carries.size(); ++i) {
            if (repeat->carries[i].variable == variable)
                return &repeat->carries[i];
        }
    }
    return nullptr;
}

} // namespace

bool mayBe(const Frame& frame, Number number, double value)
{
    if (number.isConstant())
        return number.constant == value;
    const Carry* carry = carryOf(frame, number);
    return !carry || mayBe(frame, carry->first, value) || !carry->next.isConstant() ||
           carry->next == Number(value);
}

bool alwaysEqual(const Frame& frame, Number a, Number b)
{
    if (a == b || a.isConstant() || b.isConstant())
        return a == b;
    const Carry* left = carryOf(frame, a);
    const Carry* right = carryOf(frame, b);
    return left && right &&
           frame.expressions[a.expression].node == frame.expressions[b.expression].node &&
           left->next == right->next && alwaysEqual(frame, left->first, right->first);
}

} // namespace frisket

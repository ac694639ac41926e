#pragma once

#include "analysis/history.h"

namespace frisket {

/// A piece of an explanation, and the node that set the state it is about.
struct Clause {
    QString lead; ///< What joins it to the one before.
    QString text;
    NodeRef node = noNode;
};

/// Why an event came out as it did, with its numbers.
[[nodiscard]] std::vector<Clause> explain(const Event& event, const FlatStep& step,
                                          bool hasStencil);
[[nodiscard]] QString toText(const std::vector<Clause>& clauses);

/// "(255, 128, 0, 255)".
[[nodiscard]] QString colorText(const std::array<std::uint8_t, 4>& color);
/// With enough digits to tell any two stored depths apart.
[[nodiscard]] QString depthText(std::uint32_t depth);

} // namespace frisket

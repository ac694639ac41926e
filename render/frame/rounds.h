#pragma once

#include "frame/frame.h"

namespace frisket {

/// Counts the rounds of the repeats that are open, and keeps their variables up to date.
class Rounds {
public:
    explicit Rounds(Evaluator evaluator) : m_evaluate(std::move(evaluator)) {}

    [[nodiscard]] Evaluator& evaluator() { return m_evaluate; }
    [[nodiscard]] const Repeat& innermost() const { return *m_open.back().repeat; }
    [[nodiscard]] bool isLast() const { return m_open.back().index + 1 == m_open.back().count; }
    /// Outermost first.
    [[nodiscard]] std::vector<int> indices() const;

    /// Starts the first round. False if there is none.
    bool enter(const Repeat& repeat);
    /// Starts the innermost repeat's next round. False if it is over.
    bool next();

private:
    struct Open {
        const Repeat* repeat;
        int index;
        int count;
    };

    void assign(Number Carry::*value);

    Evaluator m_evaluate;
    std::vector<Open> m_open;
};

} // namespace frisket

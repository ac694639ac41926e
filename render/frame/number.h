// The frame's numbers: constants, or expressions of time and the repeats' variables.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

namespace frisket {

/// An index into Frame::nodes.
using NodeRef = int;
inline constexpr NodeRef noNode = -1;

struct Number {
    double constant = 0;
    int expression = -1; ///< An index into Expressions, or -1 for a constant.

    Number() = default;
    Number(double value) : constant(value) {}

    [[nodiscard]] bool isConstant() const { return expression < 0; }
    auto operator<=>(const Number&) const = default;
};

using Numbers = std::vector<Number>;

/// A function of up to three numbers, and how exported code spells it.
struct Formula {
    int operandCount;
    double (*compute)(double a, double b, double c);
    const char* code;        ///< C++, with %1, %2 and %3 for the operands.
    bool keepsWhole = false; ///< Whether that code, given ints, gives the right int.
};

struct Expression {
    const Formula* formula = nullptr; ///< Null for a variable.
    std::array<Number, 3> operands{};
    NodeRef node = noNode;
};

/// All of a frame's expressions, each after its operands. Equal ones are stored once, so equal
/// Numbers mean equal values.
class Expressions {
public:
    [[nodiscard]] static Number time();
    [[nodiscard]] Number variable(NodeRef node);
    /// A constant if all the operands are.
    [[nodiscard]] Number apply(const Formula& formula, const std::array<Number, 3>& operands,
                               NodeRef node);

    [[nodiscard]] const Expression& operator[](int index) const { return m_items[index]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_items.size()); }

private:
    Number add(const Expression& expression);

    std::vector<Expression> m_items{Expression{}};
    std::map<std::pair<const Formula*, std::array<Number, 3>>, Number> m_known;
};

/// Works out Numbers for the variables' present values.
class Evaluator {
public:
    Evaluator(const Expressions& expressions, double time);

    void assign(Number variable, double value);
    [[nodiscard]] double operator()(Number number);
    [[nodiscard]] std::vector<double> operator()(const Numbers& numbers);

private:
    [[nodiscard]] bool known(Number number) const;
    [[nodiscard]] double value(Number number) const;

    const Expressions& m_expressions;
    std::vector<double> m_values;
    std::vector<std::uint64_t> m_computedIn;
    std::uint64_t m_epoch = 1;
};

} // namespace frisket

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

/// `a`, then `b`.
[[nodiscard]] Numbers join(Numbers a, const Numbers& b);

/// A function of one or two numbers, and how exported code spells it.
struct Formula {
    int operandCount;
    double (*compute)(double a, double b);
    const char* code;        ///< C++, with %1 and %2 for the operands.
    const char* script;      ///< The same in JavaScript.
    bool keepsWhole = false; ///< Whether that code, given ints, gives the right int.
};

struct Expression {
    const Formula* formula = nullptr; ///< Null for a variable.
    std::array<Number, 2> operands{};
    NodeRef node = noNode;
};

/// All of a frame's expressions, each after its operands. Equal ones are stored once, so equal
/// Numbers mean equal values.
class Expressions {
public:
    // The variables that every frame has.
    [[nodiscard]] static Number time() { return at(0); }
    [[nodiscard]] static Number width() { return at(1); }
    [[nodiscard]] static Number height() { return at(2); }

    [[nodiscard]] Number variable(NodeRef node);
    /// A constant if all the operands are.
    [[nodiscard]] Number apply(const Formula& formula, const std::array<Number, 2>& operands,
                               NodeRef node);

    /// For each expression, whether one of `roots` is made from it.
    [[nodiscard]] std::vector<bool> usedBy(const Numbers& roots) const;

    [[nodiscard]] const Expression& operator[](int index) const { return m_items[index]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_items.size()); }

private:
    static Number at(int index);
    Number add(const Expression& expression);

    std::vector<Expression> m_items{3};
    std::map<std::pair<const Formula*, std::array<Number, 2>>, Number> m_known;
};

/// Works out Numbers for the variables' present values.
class Evaluator {
public:
    Evaluator(const Expressions& expressions, double time, double width, double height);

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

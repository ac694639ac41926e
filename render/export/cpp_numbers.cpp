#include "export/cpp_numbers.h"

#include "base/numbers.h"

#include <runtime/numbers.h>

namespace frisket::cpp {
namespace {

QString constant(ArgumentType type, double value)
{
    switch (type) {
    case ArgumentType::Bool:
        return value != 0 ? "true" : "false";
    case ArgumentType::Enum:
        return "GL_" + glName(fx::toMask(value));
    case ArgumentType::Int:
        return QString::number(fx::toInt(value));
    case ArgumentType::Mask:
        return fx::toMask(value) == ~0U ? "~0u" : maskText(fx::toMask(value));
    default:
        return floatLiteral(value);
    }
}

} // namespace

NumberWriter::NumberWriter(const Frame& frame, const QString& pass,
                           std::function<void(const QString&)> declare)
    : m_frame(frame), m_declare(std::move(declare))
{
    define(Expressions::time(), pass + ".time", {});
    define(Expressions::width(), "double(" + pass + ".viewport.x)", {});
    define(Expressions::height(), "double(" + pass + ".viewport.y)", {});
}

void NumberWriter::define(Number variable, const QString& name, std::optional<double> bound)
{
    m_texts[variable.expression] = {name, false, bound};
}

void NumberWriter::closeScope()
{
    m_texts = std::move(m_outer.back());
    m_outer.pop_back();
}

QStringList NumberWriter::arguments(const std::vector<ArgumentType>& types, const Numbers& numbers)
{
    QStringList texts;
    auto next = numbers.begin();
    for (const ArgumentType type : types) {
        texts << argument(type, {next, next + width(type)});
        next += width(type);
    }
    return texts;
}

QString NumberWriter::argument(ArgumentType type, const Numbers& numbers)
{
    if (width(type) == 1)
        return scalar(type, numbers.front());
    QStringList components;
    for (const Number number : numbers)
        components << scalar(ArgumentType::Float, number);
    return '{' + components.join(", ") + '}';
}

QString NumberWriter::scalar(ArgumentType type, Number number)
{
    if (number.isConstant())
        return constant(type, number.constant);
    const Text& found = text(number.expression);
    if (type == ArgumentType::Float)
        return "float(" + found.code + ')';
    if (found.wholeBound || type == ArgumentType::Bool)
        return found.code;
    return (type == ArgumentType::Int ? "fx::toInt(" : "fx::toMask(") + found.code + ')';
}

const NumberWriter::Text& NumberWriter::text(int expression)
{
    for (std::vector<int> pending{expression}; !m_texts.contains(expression);) {
        const auto& operands = m_frame.expressions[pending.back()].operands;
        const auto missing = std::find_if(operands.begin(), operands.end(), [&](Number n) {
            return !n.isConstant() && !m_texts.contains(n.expression);
        });
        if (missing != operands.end()) {
            pending.push_back(missing->expression);
            continue;
        }
        Text composed = compose(m_frame.expressions[pending.back()]);
        // Naming long expressions keeps the code readable, and linear in the graph's size.
        constexpr int longest = 56;
        if (composed.code.size() > longest) {
            const QString name = "value" + QString::number(++m_temporaries);
            m_declare(QString("const %1 %2 = %3;")
                          .arg(composed.wholeBound ? "int" : "double", name, composed.code));
            composed = {name, false, composed.wholeBound};
        }
        m_texts[pending.back()] = composed;
        pending.pop_back();
    }
    return m_texts.at(expression);
}

NumberWriter::Text NumberWriter::compose(const Expression& expression)
{
    const Formula& formula = *expression.formula;
    std::vector<Text> operands;
    bool whole = formula.keepsWhole;
    double bound = 0;
    for (int i = 0; i < formula.operandCount; ++i) {
        const Number number = expression.operands[i];
        const double value = number.constant;
        if (!number.isConstant())
            operands.push_back(m_texts.at(number.expression));
        else if (value == std::trunc(value))
            operands.push_back({exactText(value), value < 0, std::abs(value)});
        else
            operands.push_back({doubleLiteral(value), value < 0});
        const double own = operands.back().wholeBound.value_or(0);
        bound = std::max(bound + own, bound * own);
        whole = whole && operands.back().wholeBound && bound < 2e9;
    }

    Text result{formula.code, formula.code[0] == '%' || formula.code[0] == '-'};
    if (whole)
        result.wholeBound = bound;
    for (int i = 0; i < formula.operandCount; ++i) {
        Text& operand = operands[i];
        if (!whole && expression.operands[i].isConstant())
            operand.code = doubleLiteral(expression.operands[i].constant);
        else if (!whole && operand.wholeBound)
            operand = {"double(" + operand.code + ')'};
        result.code.replace('%' + QString::number(i + 1), result.infix && operand.infix
                                                              ? '(' + operand.code + ')'
                                                              : operand.code);
    }
    return result;
}

} // namespace frisket::cpp

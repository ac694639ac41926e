#include "export/common/code_numbers.h"

#include "base/numbers.h"

#include <runtime/numbers.h>

namespace frisket::code {
namespace {

QString constant(ArgumentType type, double value, Language language)
{
    const bool cpp = language == Language::Cpp;
    switch (type) {
    case ArgumentType::Bool:
        return value != 0 ? "true" : "false";
    case ArgumentType::Enum:
        return (cpp ? "GL_" : "gl.") + glName(fx::toMask(value));
    case ArgumentType::Int:
        return QString::number(fx::toInt(value));
    case ArgumentType::Mask:
        if (fx::toMask(value) == ~0U)
            return cpp ? "~0u" : "0xFFFFFFFF";
        return maskText(fx::toMask(value));
    default:
        return cpp ? floatLiteral(value) : exactText(value);
    }
}

QString bracket(const QStringList& components, Language language)
{
    return (language == Language::Cpp ? QString("{%1}") : QString("[%1]"))
        .arg(components.join(", "));
}

} // namespace

Variables Variables::of(const QString& pass, Language language)
{
    if (language == Language::JavaScript)
        return {pass + ".time", pass + ".width", pass + ".height"};
    return {pass + ".time", "double(" + pass + ".viewport.x)", "double(" + pass + ".viewport.y)"};
}

QString vectorLiteral(const std::vector<double>& components, Language language)
{
    QStringList texts;
    for (const double component : components)
        texts << constant(ArgumentType::Float, component, language);
    return bracket(texts, language);
}

NumberWriter::NumberWriter(const Frame& frame, Language language, const Variables& variables,
                           std::function<void(const QString&)> declare)
    : m_frame(frame), m_language(language), m_declare(std::move(declare)),
      m_spellings(variables.spellings)
{
    define(Expressions::time(), variables.time, {});
    define(Expressions::width(), variables.width, {});
    define(Expressions::height(), variables.height, {});
    for (int i = 0; i < variables.params.size(); ++i) {
        const ExposedValue& value = frame.exposed[i];
        const QString whole = "params." + variables.params[i];
        if (variables.hasWholeParams)
            m_vectors[value.variables] = whole;
        for (std::size_t k = 0; k < value.variables.size(); ++k) {
            const QString one =
                value.variables.size() == 1 ? whole : whole + QString("[%1]").arg(k);
            m_texts[value.variables[k].expression] = {
                .code = language == Language::Cpp ? "double(" + one + ')' : one,
                .typed = {{value.type, one}}};
        }
    }
}

QString NumberWriter::spelled(QString code) const
{
    for (const auto& [usual, own] : m_spellings)
        code.replace(usual, own);
    return code;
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
    if (const auto whole = m_vectors.find(numbers); whole != m_vectors.end())
        return whole->second;
    QStringList components;
    for (const Number number : numbers)
        components << scalar(ArgumentType::Float, number);
    return bracket(components, m_language);
}

QString NumberWriter::scalar(ArgumentType type, Number number)
{
    if (number.isConstant())
        return constant(type, number.constant, m_language);
    const Text& found = text(number.expression);
    const bool cpp = m_language == Language::Cpp;
    if (found.typed && found.typed->first == type)
        return found.typed->second;
    if (type == ArgumentType::Float)
        return cpp ? "float(" + found.code + ')' : found.code;
    if (found.wholeBound || type == ArgumentType::Bool)
        return found.code;
    return QString("%1to%2(%3)")
        .arg(spelled(cpp ? "fx::" : "fx."), type == ArgumentType::Int ? "Int" : "Mask", found.code);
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
            const QString type = m_language != Language::Cpp ? ""
                                 : composed.wholeBound       ? "int "
                                                             : "double ";
            m_declare("const " + type + name + " = " + composed.code + ';');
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

    const bool cpp = m_language == Language::Cpp;
    Text result{spelled(cpp ? formula.code : formula.script),
                formula.code[0] == '%' || formula.code[0] == '-'};
    if (whole)
        result.wholeBound = bound;
    for (int i = 0; i < formula.operandCount; ++i) {
        Text& operand = operands[i];
        if (cpp && !whole && expression.operands[i].isConstant())
            operand.code = doubleLiteral(expression.operands[i].constant);
        else if (cpp && !whole && operand.wholeBound)
            operand = {"double(" + operand.code + ')'};
        result.code.replace('%' + QString::number(i + 1), result.infix && operand.infix
                                                              ? '(' + operand.code + ')'
                                                              : operand.code);
    }
    return result;
}

} // namespace frisket::code

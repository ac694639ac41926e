#include "frame/formulas.h"

#include "frame/gl_enums.h"

#include <runtime/numbers.h>

namespace frisket {

const Formula& formula(const QString& name)
{
    using D = double;
    static const std::map<QString, Formula> table{
        {"ADD", {2, [](D a, D b) { return a + b; }, "%1 + %2", "%1 + %2", true}},
        {"SUBTRACT", {2, [](D a, D b) { return a - b; }, "%1 - %2", "%1 - %2", true}},
        {"MULTIPLY", {2, [](D a, D b) { return a * b; }, "%1 * %2", "%1 * %2", true}},
        {"DIVIDE", {2, [](D a, D b) { return a / b; }, "%1 / %2", "%1 / %2"}},
        {"MODULO", {2, fx::modulo, "fx::modulo(%1, %2)", "fx.modulo(%1, %2)"}},
        {"POWER",
         {2, [](D a, D b) { return std::pow(a, b); }, "std::pow(%1, %2)", "fx.pow(%1, %2)"}},
        {"MIN",
         {2, [](D a, D b) { return std::min(a, b); }, "std::min(%1, %2)", "fx.min(%1, %2)", true}},
        {"MAX",
         {2, [](D a, D b) { return std::max(a, b); }, "std::max(%1, %2)", "fx.max(%1, %2)", true}},
        {"LESS",
         {2, [](D a, D b) { return a < b ? 1.0 : 0.0; }, "(%1 < %2 ? 1.0 : 0.0)",
          "(%1 < %2 ? 1 : 0)"}},
        {"SIN", {1, [](D a, D) { return std::sin(a); }, "std::sin(%1)", "Math.sin(%1)"}},
        {"COS", {1, [](D a, D) { return std::cos(a); }, "std::cos(%1)", "Math.cos(%1)"}},
        {"ABS", {1, [](D a, D) { return std::abs(a); }, "std::abs(%1)", "Math.abs(%1)", true}},
        {"FLOOR", {1, [](D a, D) { return std::floor(a); }, "std::floor(%1)", "Math.floor(%1)"}},
        {"ROUND", {1, [](D a, D) { return std::round(a); }, "std::round(%1)", "fx.round(%1)"}},
        {"SQRT", {1, [](D a, D) { return std::sqrt(a); }, "std::sqrt(%1)", "Math.sqrt(%1)"}},
        {"FLIP",
         {1, [](D a, D) { return D(glValue(a == glValue("CW") ? "CCW" : "CW")); },
          "%1 == GL_CW ? GL_CCW : GL_CW", "%1 === gl.CW ? gl.CCW : gl.CW", true}}};
    return table.at(name);
}

} // namespace frisket

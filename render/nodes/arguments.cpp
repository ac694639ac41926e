#include "nodes/arguments.h"

#include "base/numbers.h"
#include "base/overloaded.h"
#include "base/tr.h"
#include "frame/budget.h"
#include "frame/formulas.h"
#include "nodes/catalogue.h"

#include <runtime/numbers.h>

namespace frisket {

bool Constants::on(const QString& name) const
{
    return std::get<bool>(valueOf(m_node, name));
}

const QString& Constants::text(const QString& name) const
{
    return std::get<QString>(valueOf(m_node, name));
}

const QStringList& Constants::flags(const QString& name) const
{
    return std::get<QStringList>(valueOf(m_node, name));
}

const Rows& Constants::rows(const QString& name) const
{
    return std::get<Rows>(valueOf(m_node, name));
}

const NamedNumbers& Constants::namedNumbers(const QString& name) const
{
    return std::get<NamedNumbers>(valueOf(m_node, name));
}

const NamedWords& Constants::namedWords(const QString& name) const
{
    return std::get<NamedWords>(valueOf(m_node, name));
}

TextureSource Arguments::texture(const QString& port) const
{
    const auto found = m_resources.find(port);
    return found == m_resources.end() ? TextureSource() : found->second;
}

const Numbers* Arguments::driven(const QString& port) const
{
    const auto found = m_driven.find(port);
    return found == m_driven.end() ? nullptr : &found->second;
}

Number Arguments::compute(const QString& name, Number a, Number b) const
{
    if ((name == u"MULTIPLY" && b == Number(1)) || (name == u"ADD" && b == Number(0)))
        return a;
    const Number result = m_frame.expressions.apply(formula(name), {a, b}, m_ref);
    if (!(std::abs(result.constant) <= limits::magnitude))
        refuse(Tr::tr("%1 of %2 and %3 is not a usable number")
                   .arg(name, shortText(a.constant), shortText(b.constant)));
    return result;
}

Number Arguments::time() const
{
    m_frame.animated = true;
    return Expressions::time();
}

void Arguments::refuse(const QString& cause) const
{
    frisket::refuse(id(), cause);
}

Numbers Arguments::numbers(const QString& name) const
{
    if (const auto found = m_driven.find(name); found != m_driven.end())
        return found->second;
    return std::visit(
        Overloaded{[](bool on) { return Numbers{on ? 1.0 : 0.0}; },
                   [](double number) { return Numbers{number}; },
                   [](const Components& all) { return Numbers(all.begin(), all.end()); },
                   [](const QString& choice) { return Numbers{double(glValue(choice))}; },
                   [](const auto&) { return Numbers{}; }},
        valueOf(node(), name));
}

QString Summary::operator[](const QString& name) const
{
    const bool isMask = typeOf(node()).parameter(name).kind == Parameter::Kind::Mask;
    const auto numberText = [&](double number) {
        return isMask ? maskText(fx::toMask(number)) : shortText(number);
    };
    if (node().input(name)) {
        QStringList texts;
        if (m_live.contains(name))
            std::ranges::transform(m_live.at(name), std::back_inserter(texts), numberText);
        return "‹" + (texts.empty() ? name : texts.join(", ")) + "›";
    }
    const Value& value = valueOf(node(), name);
    if (const auto* all = std::get_if<Components>(&value)) {
        QStringList texts;
        for (const double number : *all)
            texts << tagged(name, shortText(number), static_cast<int>(texts.size()));
        return '(' + texts.join(", ") + ')';
    }
    return tagged(
        name, std::visit(Overloaded{[](bool on) { return on ? Tr::tr("on") : Tr::tr("off"); },
                                    [&](double number) { return numberText(number); },
                                    [](const QString& text) { return text; },
                                    [](const QStringList& names) { return names.join(' '); },
                                    [](const auto& all) { return QString::number(all.size()); }},
                         value));
}

QString Summary::tagged(const QString& name, const QString& text, int component) const
{
    const NodeType& type = typeOf(node());
    const auto index = &type.parameter(name) - type.parameters.data();
    QString plain = text;
    plain.removeIf([](QChar c) { return c.category() == QChar::Other_PrivateUse || c == u'\n'; });
    return QChar(static_cast<char16_t>(openingTag + 4 * index + component)) + plain +
           QChar(closingTag);
}

bool Summary::changed(const QString& name) const
{
    const auto found = node().params.find(name);
    return node().input(name) != nullptr ||
           (found != node().params.end() &&
            found->second != typeOf(node()).parameter(name).initial);
}

} // namespace frisket

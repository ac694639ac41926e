#include "base/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"

namespace frisket {

QString exactText(double value)
{
    if (value == std::trunc(value) && std::abs(value) < 1e15)
        return QString::number(static_cast<qint64>(value));
    return QString::number(value, 'g', QLocale::FloatingPointShortest);
}

QString shortText(double value)
{
    return value == std::trunc(value) ? exactText(value) : QString::number(value, 'g', 4);
}

QString maskText(std::uint32_t mask)
{
    return mask == ~0U ? "~0" : "0x" + QString::number(mask, 16).toUpper().rightJustified(2, '0');
}

std::optional<qint64> parseInteger(const QString& text)
{
    QString digits = text.trimmed().toLower();
    const bool inverted = digits.startsWith('~');
    if (inverted)
        digits.remove(0, 1);
    const int base = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : 10;
    bool ok = false;
    const qint64 value = digits.mid(base == 10 ? 0 : 2).toLongLong(&ok, base);
    if (!ok)
        return std::nullopt;
    return inverted ? ~value : value;
}

QSize parseSize(const QString& text)
{
    static const QRegularExpression pattern(R"(^\s*([0-9]+)\s*[xX×]\s*([0-9]+)\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const double width = match.captured(1).toDouble();
    const double height = match.captured(2).toDouble();
    if (std::min(width, height) < 1)
        throw Error(Tr::tr("expected pixels such as 1280x720, found \"%1\"").arg(text));
    if (std::max(width, height) > limits::pixelsASide)
        throw Error(Tr::tr("%1 is over the limit of 8,192 pixels a side").arg(text));
    return {static_cast<int>(width), static_cast<int>(height)};
}

} // namespace frisket

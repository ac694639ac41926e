#include "graph/json.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "base/tr.h"

#include <QJsonDocument>

#include <cmath>
#include <set>

namespace frisket::json {
namespace {

QString placeOf(const QByteArray& bytes, qsizetype offset)
{
    const QByteArray before = bytes.left(offset);
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size();
    return Tr::tr("line %1, column %2")
        .arg(before.count('\n') + 1)
        .arg(std::max<qsizetype>(column, 1));
}

/// Qt keeps the last of two equal keys, which would drop the first without a word.
/// `bytes` is known to be valid JSON.
void refuseRepeatedKeys(const QByteArray& bytes)
{
    std::vector<std::set<std::string_view>> open;
    std::string_view lastString;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        if (bytes[i] == '"') {
            const qsizetype start = ++i;
            while (bytes[i] != '"')
                i += bytes[i] == '\\' ? 2 : 1;
            lastString = {bytes.constData() + start, static_cast<std::size_t>(i - start)};
        } else if (bytes[i] == '{') {
            open.emplace_back();
        } else if (bytes[i] == '}') {
            open.pop_back();
        } else if (bytes[i] == ':' && !open.back().insert(lastString).second) {
            fail(placeOf(bytes, i), Tr::tr("\"%1\" is given twice")
                                        .arg(QString::fromStdString(std::string(lastString))));
        }
    }
}

} // namespace

QJsonObject parse(const QByteArray& bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        fail(placeOf(bytes, error.offset),
             Tr::tr("%1. The file must be JSON saved as UTF-8, with straight quotes, and without "
                    "comments or trailing commas")
                 .arg(bytes.isEmpty() ? Tr::tr("the file is empty") : error.errorString()));
    if (!document.isObject())
        fail(placeOf(bytes, 0), Tr::tr("expected a JSON object, found a list"));
    refuseRepeatedKeys(bytes);
    return document.object();
}

void fail(const QString& place, const QString& cause)
{
    throw Error(place + ": " + cause);
}

void expected(const QString& place, const QString& what, const QJsonValue& found)
{
    constexpr int mostShown = 60;
    QString shown = found.isUndefined() ? Tr::tr("nothing") : toText(found);
    if (shown.size() > mostShown)
        shown = shown.left(mostShown) + "…";
    fail(place, Tr::tr("expected %1, found %2").arg(what, shown));
}

QJsonObject object(const QJsonValue& value, const QString& place, const QStringList& known)
{
    QJsonObject result = object(value, place);
    for (const QString& key : result.keys()) {
        if (!known.contains(key))
            fail(place, Tr::tr("unknown key \"%1\"; known are %2").arg(key, known.join(", ")));
    }
    return result;
}

QJsonObject object(const QJsonValue& value, const QString& place)
{
    if (!value.isObject())
        expected(place, Tr::tr("an object"), value);
    return value.toObject();
}

QJsonArray array(const QJsonValue& value, const QString& place)
{
    if (!value.isArray())
        expected(place, Tr::tr("a list"), value);
    return value.toArray();
}

QString string(const QJsonValue& value, const QString& place)
{
    if (!value.isString())
        expected(place, Tr::tr("text in quotes"), value);
    return value.toString();
}

bool boolean(const QJsonValue& value, const QString& place)
{
    if (!value.isBool())
        expected(place, Tr::tr("true or false"), value);
    return value.toBool();
}

double number(const QJsonValue& value, const QString& place)
{
    if (!value.isDouble())
        expected(place, Tr::tr("a number"), value);
    if (std::abs(value.toDouble()) > limits::magnitude)
        expected(place, Tr::tr("a number within ±%1").arg(limits::magnitude), value);
    return value.toDouble();
}

double integer(const QJsonValue& value, const QString& place)
{
    if (const std::optional<qint64> parsed = parseInteger(value.toString()))
        return static_cast<double>(*parsed);
    if (!value.isDouble() || value.toDouble() != std::trunc(value.toDouble()))
        expected(place, Tr::tr("a whole number, such as 255, \"0xFF\" or \"0b101\""), value);
    return value.toDouble();
}

Components numbers(const QJsonValue& value, const QString& place, int count)
{
    if (!value.isArray() || value.toArray().size() != count)
        expected(place, Tr::tr("a list of %1 numbers").arg(count), value);
    Components result;
    for (const auto& item : value.toArray())
        result.push_back(number(item, place));
    return result;
}

void read(const QJsonObject& object, const QString& key, const QString& place, double& into)
{
    if (object.contains(key))
        into = number(object[key], place + '.' + key);
}

QJsonArray optionalArray(const QJsonValue& value, const QString& place)
{
    return value.isUndefined() ? QJsonArray() : array(value, place);
}

QString optionalString(const QJsonValue& value, const QString& place)
{
    return value.isUndefined() ? QString() : string(value, place);
}

bool optionalBoolean(const QJsonValue& value, const QString& place)
{
    return !value.isUndefined() && boolean(value, place);
}

QString toText(const QJsonValue& value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1, list.size() - 2));
}

QString quoted(const QString& text)
{
    return toText(text);
}

} // namespace frisket::json

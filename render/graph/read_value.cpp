#include "graph/read_value.h"

#include "base/numbers.h"
#include "base/tr.h"
#include "graph/json.h"

#include <runtime/numbers.h>

namespace frisket {
namespace {

double inRange(const Parameter& parameter, double number, const QJsonValue& value,
               const QString& place)
{
    if (number < parameter.allowed.low || number > parameter.allowed.high)
        json::expected(
            place,
            Tr::tr("a number from %1 to %2")
                .arg(exactText(parameter.allowed.low), exactText(parameter.allowed.high)),
            value);
    return number;
}

QString readChoice(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    QString name = value.toString().trimmed().toUpper();
    if (name.startsWith("GL_"))
        name.remove(0, 3);
    name.remove("_BUFFER_BIT");
    for (const QString& choice : parameter.choices) {
        if (choice.compare(name, Qt::CaseInsensitive) == 0)
            return choice;
    }
    json::expected(place, Tr::tr("one of %1").arg(parameter.choices.join(", ")), value);
}

QStringList readFlags(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    QStringList named;
    for (const auto& item : json::array(value, place))
        named << readChoice(parameter, item, place);
    QStringList flags = parameter.choices;
    flags.removeIf([&](const QString& choice) { return !named.contains(choice); });
    return flags;
}

Components readColor(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    QJsonArray list = value.toArray();
    if (parameter.size() == 4 && list.size() == 3) {
        list.append(1);
        return json::numbers(list, place, 4);
    }
    return json::numbers(value, place, parameter.size());
}

QStringList readList(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    QStringList names;
    for (const auto& item : json::array(value, place))
        names << readChoice(parameter, item, place);
    if (names.size() > parameter.columns)
        json::expected(place, Tr::tr("a list of at most %1").arg(parameter.columns), value);
    return names;
}

/// A number, a switch, or lists of them, in their order.
void gather(const QJsonValue& value, const QString& place, Components& numbers)
{
    if (!value.isArray())
        numbers.push_back(value.isBool() ? (value.toBool() ? 1 : 0) : json::number(value, place));
    for (const auto& item : value.toArray())
        gather(item, place, numbers);
}

NamedNumbers readNamedNumbers(const QJsonValue& value, const QString& place)
{
    const QJsonObject object = json::object(value, place);
    NamedNumbers named;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        Components& numbers = named[entry.key()];
        gather(entry.value(), place + '.' + entry.key(), numbers);
        if (numbers.empty())
            json::expected(place + '.' + entry.key(), Tr::tr("a number"), entry.value());
    }
    return named;
}

NamedWords readNamedWords(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    const QJsonObject object = json::object(value, place);
    NamedWords named;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        named[entry.key()] = readChoice(parameter, entry.value(), place + '.' + entry.key());
    return named;
}

/// A file's path, or one of the built-in names in any letter case.
QString readPath(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    QString text = value.isNull() ? QString() : json::string(value, place);
    if (parameter.choices.contains(text.toLower()))
        return text.toLower();
    return text.toLower() == "none" ? QString() : text.replace('\\', '/');
}

} // namespace

Value readValue(const Parameter& parameter, const QJsonValue& value, const QString& place)
{
    using enum Parameter::Kind;
    switch (parameter.kind) {
    case Switch:
        return json::boolean(value, place);
    case Integer:
        return inRange(parameter, json::integer(value, place), value, place);
    case Mask:
        return static_cast<double>(
            fx::toMask(inRange(parameter, json::integer(value, place), value, place)));
    case Real:
        return inRange(parameter, json::number(value, place), value, place);
    case Vector:
        return json::numbers(value, place, parameter.size());
    case Color:
        return readColor(parameter, value, place);
    case Choice:
        return readChoice(parameter, value, place);
    case Flags:
        return readFlags(parameter, value, place);
    case Path:
        return readPath(parameter, value, place);
    case Table: {
        Rows rows;
        for (const auto& row : json::array(value, place))
            rows.push_back(
                json::numbers(row, place + QString("[%1]").arg(rows.size()), parameter.columns));
        return rows;
    }
    case List:
        return readList(parameter, value, place);
    case Names: {
        QStringList names;
        for (const auto& name : json::array(value, place))
            names << json::string(name, place);
        return names;
    }
    case NamedNumbers:
        return readNamedNumbers(value, place);
    case NamedWords:
        return readNamedWords(parameter, value, place);
    case Code:
    case Text:
    case Name:
    case Subgraph:
        return json::string(value, place);
    }
    return parameter.initial;
}

Camera readCamera(const QJsonValue& value)
{
    const QString place = "camera";
    const QJsonObject object = json::object(value, place, {"eye", "target", "fov", "near", "far"});
    Camera camera;
    json::read(object, "eye", place, camera.eye);
    json::read(object, "target", place, camera.target);
    json::read(object, "fov", place, camera.fov);
    json::read(object, "near", place, camera.zNear);
    json::read(object, "far", place, camera.zFar);
    if (const auto fault = cameraFault(camera))
        json::fail(place, *fault);
    return camera;
}

} // namespace frisket

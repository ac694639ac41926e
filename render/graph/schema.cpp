#include "graph/schema.h"

#include "base/files.h"
#include "graph/json.h"
#include "nodes/catalogue.h"

namespace frisket {
namespace {

QJsonObject listOf(const QJsonObject& item, int least = 0, int most = -1)
{
    QJsonObject list{{"type", "array"}, {"items", item}, {"minItems", least}};
    if (most >= 0)
        list["maxItems"] = most;
    return list;
}

QJsonObject schemaOf(const Parameter& parameter)
{
    using enum Parameter::Kind;
    const QJsonObject number{{"type", "number"}};
    QJsonObject choice{{"enum", QJsonArray::fromStringList(parameter.choices)}};
    switch (parameter.kind) {
    case Switch:
        return {{"type", "boolean"}};
    case Integer:
    case Mask:
    case Real:
        return {{"type",
                 parameter.kind == Real ? QJsonArray{"number"} : QJsonArray{"integer", "string"}},
                {"minimum", parameter.allowed.low},
                {"maximum", parameter.allowed.high}};
    case Vector:
    case Color:
        return listOf(number, parameter.kind == Color ? 3 : parameter.size(), parameter.size());
    case Choice:
        return choice;
    case Flags:
        return listOf(choice);
    case List:
        return listOf(choice, 0, parameter.columns);
    case Names:
        return listOf({{"type", "string"}});
    case NamedNumbers:
        return {{"type", "object"},
                {"additionalProperties",
                 QJsonObject{{"type", QJsonArray{"number", "boolean", "array"}}}}};
    case NamedWords:
        return {{"type", "object"}, {"additionalProperties", choice}};
    case Table:
        return listOf(listOf(number, parameter.columns, parameter.columns));
    default:
        return {{"type", "string"}};
    }
}

} // namespace

QJsonObject graphSchema()
{
    QJsonArray names;
    QJsonArray rules;
    for (const NodeType& type : catalogue()) {
        QJsonObject parameters;
        for (const Parameter& parameter : type.parameters) {
            QJsonObject schema = schemaOf(parameter);
            schema["description"] = parameter.help;
            parameters[parameter.name] = schema;
        }
        const auto having = [](const char* key, const QJsonObject& schema) {
            return QJsonObject{{"properties", QJsonObject{{key, schema}}}};
        };
        names << type.name;
        rules << QJsonObject{{"if", having("type", {{"const", type.name}})},
                             {"then", having("params", {{"properties", parameters},
                                                        {"additionalProperties", false}})}};
    }
    QJsonObject root = json::parse(resource("templates/schema.json"));
    QJsonObject definitions = root["definitions"].toObject();
    definitions["type"] = QJsonObject{{"enum", names}};
    definitions["parameters"] = QJsonObject{{"allOf", rules}};
    root["definitions"] = definitions;
    return root;
}

} // namespace frisket

#include "nodes/catalogue.h"

#include "base/language.h"
#include "nodes/describe.h"

#include <QHash>
#include <QRegularExpression>

namespace frisket {

namespace {

std::vector<NodeType> makeCatalogue()
{
    std::vector<NodeType> all;
    for (const auto family :
         {stepNodes, stencilNodes, rasterNodes, spaceNodes, viewNodes, shadingNodes, programNodes,
          framebufferNodes, geometryNodes, valueNodes, flowNodes, canvasNodes}) {
        for (NodeType& type : family())
            all.push_back(std::move(type));
    }
    for (NodeType& type : all) {
        for (Parameter& parameter : type.parameters)
            parameter.title = parameterTitle(parameter.name);
    }
    return all;
}

QHash<QString, const NodeType*> indexCatalogue()
{
    QHash<QString, const NodeType*> index;
    for (const NodeType& type : catalogue())
        index.insert(type.name, &type);
    return index;
}

} // namespace

int Parameter::size() const
{
    const auto* components = std::get_if<Components>(&initial);
    return components ? static_cast<int>(components->size()) : 1;
}

std::optional<Wire> Parameter::wire() const
{
    if (!drivable)
        return std::nullopt;
    if (kind == Kind::Integer || kind == Kind::Mask || kind == Kind::Real)
        return Wire::Number;
    if (kind == Kind::Vector || kind == Kind::Color)
        return Wire::Vector;
    return std::nullopt;
}

const Parameter& NodeType::parameter(const QString& parameterName) const
{
    if (const Parameter* found = findParameter(parameterName))
        return *found;
    throw std::out_of_range((name + " has no parameter " + parameterName).toStdString());
}

const Parameter* NodeType::findParameter(const QString& parameterName) const
{
    for (const Parameter& each : parameters) {
        if (each.name == parameterName)
            return &each;
    }
    return nullptr;
}

const std::vector<NodeType>& catalogue()
{
    return perLanguage<makeCatalogue>();
}

const NodeType* findType(const QString& name)
{
    return perLanguage<indexCatalogue>().value(name);
}

const NodeType& typeNamed(const QString& name)
{
    if (const NodeType* type = findType(name))
        return *type;
    throw std::out_of_range("no node type is named " + name.toStdString());
}

const NodeType& typeOf(const Node& node)
{
    const NodeType* type = findType(node.type);
    if (!type)
        throw Error(Tr::tr("unknown type \"%1\"").arg(node.type), node.id);
    return *type;
}

const Value& valueOf(const Node& node, const QString& parameter)
{
    if (const auto found = node.params.find(parameter); found != node.params.end())
        return found->second;
    const Parameter& description = typeOf(node).parameter(parameter);
    return description.follows.isEmpty() ? description.initial : valueOf(node, description.follows);
}

std::vector<SummaryLine> summarize(const Node& node, const NamedNumbers& live)
{
    const NodeType& type = typeOf(node);
    const QString whole = type.summary ? type.summary(Summary(node, live)) : QString();
    std::vector<SummaryLine> lines;
    for (const QString& tagged : whole.split('\n', Qt::SkipEmptyParts)) {
        SummaryLine& line = lines.emplace_back();
        for (const QChar c : tagged) {
            const int tag = c.unicode() - Summary::openingTag;
            const auto end = static_cast<int>(line.text.size());
            if (c.category() != QChar::Other_PrivateUse)
                line.text += c;
            else if (tag >= 0)
                line.values.push_back({end, 0, &type.parameters.at(tag / 4), tag % 4});
            else
                line.values.back().length = end - line.values.back().start;
        }
    }
    return lines;
}

QString glCallText(const NodeType& type)
{
    if (!type.glCall.isEmpty())
        return type.glCall;
    return type.role == Role::Value ? Tr::tr("no GL call; it works out another's argument")
                                    : Tr::tr("no GL call");
}

QString helpText(const NodeType& type, const Parameter& parameter)
{
    static const QRegularExpression call(R"(\bglu?[A-Z])");
    if (type.glCall.isEmpty() || parameter.help.contains(call))
        return parameter.help;
    return Tr::tr("%1 In GL: %2.").arg(parameter.help, type.glCall);
}

} // namespace frisket

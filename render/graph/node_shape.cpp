#include "graph/node_shape.h"

#include "base/tr.h"
#include "graph/layout.h"
#include "graph/subgraphs.h"
#include "graph/task.h"
#include "graph/wiring.h"
#include "nodes/catalogue.h"

#include <runtime/numbers.h>

#include <set>

namespace frisket {

namespace {

const NamedNumbers& liveFor(const Node& node, const LiveValues& live)
{
    static const NamedNumbers none;
    const auto found = live.find(node.id);
    return found == live.end() ? none : found->second;
}

/// Its colour, if it has been given one.
std::optional<QRgb> swatchOf(const Node& node, const NamedNumbers& live)
{
    for (const Parameter& each : typeOf(node).parameters) {
        if (each.kind != Parameter::Kind::Color || each.name != u"color")
            continue;
        if (node.input(each.name) ? !live.contains(each.name)
                                  : !node.params.contains(each.name) && node.type != u"color")
            break;
        const auto& rgb = node.input(each.name) ? live.at(each.name)
                                                : std::get<Components>(valueOf(node, each.name));
        const auto level = [&](int i) { return std::clamp(fx::toInt(rgb[i] * 255 + 0.5), 0, 255); };
        return qRgb(level(0), level(1), level(2));
    }
    return std::nullopt;
}

/// A node in one line: its name, and those lines of its face that hold more than defaults.
FaceLine briefLine(const Node& node, const NamedNumbers& live, bool withValues)
{
    const NodeType& type = typeOf(node);
    FaceLine brief{{node.label.isEmpty() ? type.title : node.label.simplified(), {}},
                   node.id,
                   &type,
                   node.muted,
                   swatchOf(node, live)};
    std::vector<SummaryLine> lines =
        withValues ? summarize(node, live) : std::vector<SummaryLine>();
    const auto isDefault = [&](const SummaryLine& line) {
        return !line.text.contains(u'‹') &&
               std::ranges::none_of(line.values, [&](const SummaryLine::Span& span) {
                   return node.params.contains(span.parameter->name);
               });
    };
    if (!std::ranges::all_of(lines, isDefault))
        std::erase_if(lines, isDefault);
    for (SummaryLine& line : lines) {
        if (line.values.empty() && !line.text.contains(u'‹'))
            continue;
        brief.text += " · ";
        for (SummaryLine::Span& span : line.values) {
            span.start += static_cast<int>(brief.text.size());
            brief.values.push_back(span);
        }
        brief.text += line.text;
    }
    return brief;
}

/// Whether it has more than values and signs.
bool hasWords(const SummaryLine& line)
{
    QString rest = line.text;
    for (const SummaryLine::Span& span : line.values)
        rest.replace(span.start, span.length, QString(span.length, ' '));
    return std::ranges::any_of(rest, [](QChar each) { return each.isLetter(); });
}

} // namespace

NodeShape::NodeShape(const Graph& graph, const Node& node, const Folds& folds,
                     const LiveValues& live)
    : id(node.id), type(&typeOf(node)), title(node.label.isEmpty() ? type->title : node.label),
      members(folds.membersOf(node.id)), muted(node.muted), collapsed(node.collapsed),
      rect(node.at.value_or(QPointF()), QSizeF())
{
    locked = isLocked(graph, node.id);
    if (type->role == Role::Annotation) {
        form = node.type == types::frame ? Form::Frame : Form::Note;
        rect.setSize(annotationSize(node));
        if (form == Form::Note)
            prose = std::get<QString>(valueOf(node, "text"));
    } else if (node.type == types::reroute) {
        layOutReroute(graph, node);
    } else if (!members.empty()) {
        layOutFold(graph, node, live);
    } else {
        for (SummaryLine& line : summarize(node, liveFor(node, live)))
            lines.push_back({std::move(line), id});
        swatch = swatchOf(node, liveFor(node, live));
        layOutBox(graph, node);
    }
    if (collapsed && form == Form::Box)
        collapse();
    for (PortShape& port : ports)
        port.node = port.node.isEmpty() ? id : port.node;
}

void NodeShape::layOutFold(const Graph& graph, const Node& head, const LiveValues& live)
{
    constexpr std::size_t mostLines = 12;
    const bool isChain = type->role == Role::State;
    const std::set<QString> inside(members.begin(), members.end());
    // A chain lists its state. What drives that shows as live values.
    std::map<QString, int> rows;
    int unlisted = 0;
    for (const QString& member : members) {
        const Node& node = graph.nodes.at(member);
        const Role role = typeOf(node).role;
        rows[member] = static_cast<int>(lines.size());
        if ((role == Role::Value && type->role != role) ||
            (member == id && head.type == types::group))
            continue;
        if (lines.size() < mostLines)
            lines.push_back(briefLine(node, liveFor(node, live), isChain));
        else
            ++unlisted;
    }
    if (unlisted > 0 || lines.empty())
        lines.push_back({{Tr::tr("and %1 more").arg(members.size() - lines.size()), {}}, id});
    if (isChain) {
        title = Tr::tr("State, folded: %1 nodes").arg(members.size());
        muted = false;
    }
    const int last = static_cast<int>(lines.size()) - 1;
    const double wide = isChain ? foldedChainWidth : width;
    rect = {rect.x() + width - wide, rect.y(), wide, rowCentre(last) + 11};

    for (const QString& member : members) {
        const Node& node = graph.nodes.at(member);
        for (const Port& port : inputPorts(graph, node)) {
            const auto wires = node.inputs.find(port.name);
            if (wires == node.inputs.end()
                    ? port.name == ports::state
                    : std::ranges::any_of(wires->second, [&](const Source& source) {
                          return !inside.contains(source.node);
                      }))
                ports.push_back(
                    {port, false, {0, rowCentre(std::min(rows[member], last))}, false, {}, member});
        }
    }
    const std::vector<Port> outputs = outputPorts(graph, head);
    for (int i = 0; i < std::ssize(outputs); ++i)
        ports.push_back({outputs[i],
                         true,
                         {wide, rowCentre(std::min(i, last))},
                         false,
                         i == 0 ? QString() : outputs[i].name});
}

void NodeShape::layOutReroute(const Graph& graph, const Node& node)
{
    form = Form::Reroute;
    const Port input = inputPorts(graph, node).front();
    const bool upright = input.wire == Wire::Order;
    rect.setSize(rerouteSize(input.wire));
    const QPointF middle(rect.width() / 2, rect.height() / 2);
    const QPointF toEnd = upright ? QPointF(0, middle.y()) : QPointF(middle.x(), 0);
    ports = {{input, false, middle - toEnd, false},
             {outputPorts(graph, node).front(), true, middle + toEnd, false}};
}

void NodeShape::collapse()
{
    rect.setHeight(headerHeight);
    for (PortShape& port : ports) {
        port.labelled = false;
        port.offset.setY(port.port.wire != Wire::Order ? headerHeight / 2
                         : port.isOutput               ? headerHeight
                                                       : 0);
    }
}

void NodeShape::layOutBox(const Graph& graph, const Node& node)
{
    if (const Node* definition = definitionOf(graph, node))
        lines = {{{Tr::tr("uses %1").arg(definition->name()), {}}, id}};

    // The first port on each side shares the summary's first row, so that chains run straight.
    int rows = static_cast<int>(lines.size());
    if (node.type == types::framebuffer) // Its first output has too long a name to face an input.
        ++rows;
    bool first = !lines.empty() && type->role != Role::Resource;
    for (const Port& port : inputPorts(graph, node)) {
        if (port.wire == Wire::Order) {
            ports.push_back({port, false, {width / 2, 0}, false});
        } else if (!port.drivesParameter || node.input(port.name)) {
            const bool shares = std::exchange(first, false) && !port.drivesParameter &&
                                type->role != Role::Interface;
            ports.push_back({port, false, {0, rowCentre(shares ? 0 : rows++)}, !shares});
        }
    }
    const std::vector<Port> outputs = outputPorts(graph, node);
    const bool several = outputs.size() > 1;
    // A resource's inputs and outputs share rows, which keeps it short.
    int outputRow = type->role == Role::Resource ? static_cast<int>(lines.size()) : rows;
    for (const Port& port : outputs) {
        const int row = several && port.wire != Wire::Order ? outputRow++ : 0;
        ports.push_back({port,
                         true,
                         {width, rowCentre(row)},
                         several && port.wire != Wire::Order,
                         &port == &outputs.front() ? QString() : port.name});
    }

    rows = std::max(rows, outputRow);
    if (title != type->title &&
        QString(title).remove(' ').compare(node.type, Qt::CaseInsensitive) != 0) {
        caption = type->title;
        // Only what is never translated is measured, so that a layout holds in every language.
        constexpr int lettersInARow = 17;
        qsizetype taken = rows == 0                   ? lettersInARow
                          : rows != std::ssize(lines) ? 0
                          : hasWords(lines.back())    ? lettersInARow
                                                      : lines.back().text.size();
        for (const PortShape& port : ports) {
            if (port.labelled && port.offset.y() == rowCentre(rows - 1))
                taken += port.isOutput ? lettersInARow : port.port.name.size();
        }
        rows += taken + node.type.size() > lettersInARow ? 1 : 0;
    }
    const bool bare = rows == 0 && outputs.empty();
    const double height = bare ? headerHeight + 6 : rowCentre(std::max(rows, 1) - 1) + 11;
    rect.setSize({width, height});
    for (PortShape& port : ports) {
        if (port.isOutput && port.port.wire == Wire::Order)
            port.offset = {width / 2, height};
    }
}

bool NodeShape::covers(QPointF point) const
{
    return rect.contains(point) &&
           (form != Form::Frame || point.y() < rect.top() + headerHeight || grip().contains(point));
}

QString NodeShape::summary() const
{
    QString text = prose;
    for (const FaceLine& line : lines)
        text += line.text + '\n';
    return text.trimmed();
}

QString NodeShape::memberAt(QPointF point) const
{
    const double row = std::floor((point.y() - rect.top() - rowCentre(0)) / rowHeight + 0.5);
    return !members.empty() && !collapsed && row >= 0 && row < static_cast<double>(lines.size())
               ? lines[static_cast<std::size_t>(row)].node
               : QString();
}

int NodeShape::input(const QString& name, const QString& member) const
{
    const auto found = std::find_if(ports.begin(), ports.end(), [&](const PortShape& port) {
        return !port.isOutput && port.port.name == name &&
               (member.isEmpty() || port.node == member);
    });
    return found == ports.end() ? -1 : static_cast<int>(found - ports.begin());
}

int NodeShape::output(const QString& sourcePort) const
{
    const auto found = std::find_if(ports.begin(), ports.end(), [&](const PortShape& port) {
        return port.isOutput && port.sourcePort == sourcePort;
    });
    return found == ports.end() ? -1 : static_cast<int>(found - ports.begin());
}

} // namespace frisket

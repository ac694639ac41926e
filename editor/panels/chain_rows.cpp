#include "panels/chain_rows.h"

#include "base/tr.h"
#include "graph/rewiring.h"
#include "graph/task.h"
#include "nodes/catalogue.h"
#include "theme/theme.h"

#include <QLabel>

#include <set>

namespace frisket {
namespace {

QString dimmed(const QString& text)
{
    return QString(" <span style='color: %1'>%2</span>")
        .arg(theme().dimText.name(), text.toHtmlEscaped());
}

QLabel* addLink(Form& form, const QString& name, const std::function<void()>& follow)
{
    QLabel* label = form.addParagraph({});
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    QObject::connect(label, &QLabel::linkActivated, &form, follow, Qt::QueuedConnection);
    return label;
}

/// Whether the node sets GL state, and later nodes set all of that again.
bool isOverridden(const Frame& frame, const QString& pass, const Node& node)
{
    const auto isOwn = [&](NodeRef each) { return frame.id(each) == node.id; };
    const bool sets = node.type.startsWith(u"stencil") ||
                      std::ranges::any_of(typeOf(node).parameters, [](const Parameter& each) {
                          return !each.settings.empty();
                      });
    return sets && !node.muted && std::ranges::any_of(frame.items, [&](const auto& item) {
               const auto* step = std::get_if<Step>(&item);
               return step && frame.id(step->node) == pass &&
                      std::ranges::none_of(step->chain.setBy.items, isOwn);
           });
}

void addNodeRows(Form& form, Debugger& debugger, const QString& pass, const QString& id)
{
    const Document& document = debugger.document();
    QLabel* heading = addLink(form, "go " + id, [&debugger, id] { debugger.showNode(id); });
    form.onRefresh([heading, &document, pass, id,
                    isShared = !servesOnly(document.graph(), id, pass)] {
        const Node& node = document.shown().nodes.at(id);
        QStringList remarks{node.label.isEmpty() ? QString() : typeOf(node).title,
                            node.muted ? Tr::tr("muted") : QString(),
                            isShared ? Tr::tr("shared with other steps") : QString(),
                            isOverridden(document.compiled()->frame, pass, node)
                                ? Tr::tr("overridden by a later node")
                                : QString()};
        remarks.removeAll({});
        heading->setText("<a href='node'><b>" +
                         (node.label.isEmpty() ? typeOf(node).title : node.label).toHtmlEscaped() +
                         "</b></a>" + dimmed(remarks.join(" · ")));
    });
    const Node& node = document.graph().nodes.at(id);
    if (typeOf(node).role != Role::State)
        return;
    // Those on the node's face, and any other that has been changed.
    std::set<const Parameter*> onFace;
    for (const SummaryLine& line : summarize(node)) {
        for (const SummaryLine::Span& span : line.values)
            onFace.insert(span.parameter);
    }
    for (const Parameter& each : typeOf(node).parameters) {
        if (each.kind != Parameter::Kind::Code &&
            (onFace.contains(&each) || node.params.contains(each.name) || node.input(each.name)))
            form.addParameter(id, each, debugger.live());
    }
    if (const auto& all = typeOf(node).parameters;
        onFace.size() > 1 && onFace.size() == all.size() &&
        std::ranges::all_of(
            all, [](const Parameter& each) { return each.kind == Parameter::Kind::Switch; }))
        form.joinRows(static_cast<int>(all.size()));
}

/// What holds where no node of a type is in the chain.
std::vector<std::pair<QString, QString>> defaultState(bool testsStencil)
{
    return {{"colorMask", Tr::tr("writes every channel")},
            {"stencilFunc", testsStencil ? "ALWAYS 0" : Tr::tr("no stencil test")},
            {"stencilOp", Tr::tr("keeps the stencil")},
            {"stencilMask", Tr::tr("every bit can be written")},
            {"depth", Tr::tr("tests LESS, and writes")},
            {"cull", Tr::tr("draws both faces")},
            {"blend", Tr::tr("no blending")},
            {"clipPlane", Tr::tr("no clipping")}};
}

} // namespace

QStringList chainOf(const Graph& graph, const QString& step)
{
    QStringList ids;
    for (const Node* node = graph.upstream(graph.nodes.at(step), ports::state); node;
         node = graph.upstream(*node, ports::state)) {
        if (node->type != types::reroute)
            ids.prepend(node->id);
    }
    return ids;
}

void addChainRows(Form& form, Debugger& debugger, const QString& pass)
{
    constexpr int mostShown = 40;
    Document& document = debugger.document();
    const Graph& graph = document.graph();
    const QStringList chain = chainOf(graph, pass);
    std::set<QString> present;
    bool isWhole = true; // A subgraph or a repeat may give any state.
    for (const QString& id : chain) {
        const Node& node = graph.nodes.at(id);
        present.insert(node.type);
        isWhole = isWhole && typeOf(node).role == Role::State;
    }
    if (chain.size() > mostShown)
        form.addParagraph(
            dimmed(Tr::tr("Earlier nodes of the chain: %1").arg(chain.size() - mostShown)));
    for (const QString& id : chain.mid(std::max<qsizetype>(chain.size() - mostShown, 0)))
        addNodeRows(form, debugger, pass, id);

    for (const auto& [type, words] :
         defaultState(present.contains("stencilOp") || present.contains("stencilTest"))) {
        if (present.contains(type) || !isWhole)
            continue;
        const QString title = typeNamed(type).title;
        addLink(form, "add " + type,
                [&document, pass, title, node = Node{.id = {}, .type = type}] {
                    if (document.graph().find(pass))
                        document.edit(Tr::tr("Add %1").arg(title),
                                      [&](EditBuilder& edit) { appendToChain(edit, pass, node); });
                })
            ->setText(title + ':' + dimmed(words) +
                      (mayAdd(graph, type) ? " &nbsp;<a href='add'>" + Tr::tr("Add") + "</a>"
                                           : QString()));
    }
}

} // namespace frisket

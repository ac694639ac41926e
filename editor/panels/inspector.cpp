#include "panels/inspector.h"

#include "document/program_edits.h"
#include "nodes/catalogue.h"
#include "panels/chain_rows.h"
#include "panels/program_form.h"
#include "theme/theme.h"

#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace frisket {

Inspector::Inspector(Debugger& debugger, Analyst& analyst, QWidget* parent)
    : Form(debugger.document(), parent), m_debugger(debugger), m_analyst(analyst)
{
    setAccessibleName(tr("Inspector"));
    connect(&m_document, &Document::selectionChanged, this, &Inspector::follow);
    connect(&m_document, &Document::wasReset, this, &Inspector::follow);
    connect(&m_document, &Document::nodesChanged, this,
            [this](const QStringList&, NodeChange change) {
                if (change != NodeChange::Place)
                    follow();
            });
    connect(&debugger, &Debugger::liveChanged, this, &Inspector::follow);
    onThemeChange(this, [this] {
        rebuild();
        refresh();
    });
    follow();
}

void Inspector::follow()
{
    const Node* active = m_document.activeNode();
    const Node shown = active ? Node{active->id, active->type} : Node{};
    QStringList chain =
        shown.type == types::pass ? chainOf(m_document.graph(), shown.id) : QStringList();
    for (QString& each : chain)
        each += '\n' + m_document.graph().nodes.at(each).type;
    if (std::exchange(m_chain, chain) != chain || !widget() || shown.id != m_id ||
        shown.type != m_type) {
        m_id = shown.id;
        m_type = shown.type;
        rebuild();
    }
    refresh();
}

void Inspector::rebuild()
{
    clearRows();
    if (const Node* active = m_document.activeNode())
        build(*active);
    else
        addParagraph(tr("<p>Select a node to edit it, or click or drag a value on "
                        "it.</p><p>Right-click the canvas to add a node or a ready pass, "
                        "and drag between ports to wire it. <b>M</b> mutes the selection: try that "
                        "on a clip plane.</p><p>Click a pixel of the picture to ask why it is so. "
                        "<b>F3</b> finds any command.</p>"));
}

void Inspector::focusOn(const QString& field)
{
    QWidget* row = field.isEmpty() ? widget() : widget()->findChild<QWidget*>(field);
    for (QWidget* control : row ? row->findChildren<QWidget*>() : QWidgetList()) {
        if (control->focusPolicy() & Qt::TabFocus) {
            control->setFocus(Qt::TabFocusReason);
            ensureWidgetVisible(control);
            return;
        }
    }
}

void Inspector::build(const Node& active)
{
    const NodeType& type = typeOf(active);
    addParagraph(QString("<b>%1</b> <span style='color: %2'>%3</span>")
                     .arg(type.title, theme().dimText.name(), glCallText(type)));
    addText(
        "label", tr("Name"), [this] { return m_document.shown().nodes.at(m_id).label; },
        [this](EditBuilder& edit, const QString& text) { edit.node(m_id).label = text; });
    if (holdsGlsl(active))
        addStages(type);
    if (holdsGlsl(active) || active.type == types::uniforms) {
        auto* form = new ProgramForm(m_debugger, m_analyst, m_id);
        rows().addRow(form);
        onRefresh([form] { form->refresh(); });
    }
    for (const Parameter& parameter : type.parameters) {
        // The add menu has a Use of each subgraph, and code has a panel of its own.
        if (parameter.kind != Parameter::Kind::Subgraph && parameter.kind != Parameter::Kind::Code)
            addParameter(m_id, parameter, m_debugger.live());
    }
    for (const Port& port : type.inputs) {
        if (port.takesList)
            addWireList(port.name);
    }
    if (active.type == types::pass)
        addChainRows(*this, m_debugger, m_id);
    addExposed();
    addField(
        {.name = "muted",
         .kind = Parameter::Kind::Switch,
         .initial = false,
         .help = tr("Runs the graph as if without this node."),
         .title = tr("Muted")},
        [this] { return node().muted; },
        [this](EditBuilder& edit, const Value& on) { edit.node(m_id).muted = std::get<bool>(on); });
    if (type.role != Role::Annotation)
        addPageSwitch();
    addParagraph(QString("<span style='color: %1'>%2</span>")
                     .arg(theme().dimText.name(), type.help.toHtmlEscaped()));
}

void Inspector::addPageSwitch()
{
    addField(
        {.name = "switch",
         .kind = Parameter::Kind::Switch,
         .initial = false,
         .help = tr("An exported web page gets a switch that mutes this node."),
         .title = tr("Switch on the page")},
        [this] { return node().hasSwitch; },
        [this](EditBuilder& edit, const Value& on) {
            edit.node(m_id).hasSwitch = std::get<bool>(on);
        });
}

/// A Uniforms node gains names while one of its sliders is dragged, so only this row is made anew.
void Inspector::addExposed()
{
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins({});
    rows().addRow(tr("Exposed"), holder);
    onRefresh([this, holder, layout, offered = QStringList()]() mutable {
        const QStringList names = exposableValues(node());
        rows().setRowVisible(holder, !names.empty());
        if (std::exchange(offered, names) != names) {
            delete holder->findChild<Field*>();
            QStringList titles;
            for (const QString& name : names)
                titles << findInput(m_document.graph(), node(), name)->shownName();
            Field* field = makeField(
                {.name = "exposed",
                 .kind = Parameter::Kind::Flags,
                 .initial = QStringList(),
                 .help =
                     tr("The values that a program can set while it runs, in the header and Vulkan "
                        "exports, and a web page's sliders. One that has a wire is left out."),
                 .choices = names,
                 .title = tr("Exposed"),
                 .choiceTitles = titles});
            layout->addWidget(field);
            connect(field, &Field::edited, this, [this](const Value& chosen) {
                m_document.edit(Form::tr("Change %1").arg(tr("Exposed")), [&](EditBuilder& edit) {
                    edit.node(m_id).exposed = std::get<QStringList>(chosen);
                });
                refresh(); // The edit may have been refused.
            });
        }
        if (auto* field = holder->findChild<Field*>())
            field->setValue(node().exposed);
    });
}

void Inspector::addStages(const NodeType& type)
{
    auto* buttons = new QHBoxLayout;
    for (const Parameter& parameter : type.parameters) {
        if (parameter.kind != Parameter::Kind::Code)
            continue;
        auto* button = new QPushButton(parameter.shownName() + "…");
        button->setObjectName(parameter.name);
        button->setToolTip("<p>" + parameter.help.toHtmlEscaped() + "</p>");
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, name = parameter.name] { emit stageWanted(name); });
    }
    rows().addRow("GLSL", buttons);
}

void Inspector::addWireList(const QString& port)
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Order"));
    list->setToolTip(tr("Drag to change the order of drawing."));
    list->setDragDropMode(QAbstractItemView::InternalMove);
    list->setMaximumHeight(6 * fontMetrics().lineSpacing());
    rows().addRow(tr("Order"), list);
    onRefresh([this, list, port] {
        list->clear();
        if (!node().input(port))
            return;
        for (const Source& source : node().inputs.at(port))
            list->addItem(m_document.shown().find(source.node)->name());
    });
    const auto reorder = [this, port](const QModelIndex&, int from, int, const QModelIndex&,
                                      int to) {
        m_document.edit(tr("Reorder"), [&](EditBuilder& edit) {
            std::vector<Source>& sources = edit.node(m_id).inputs.at(port);
            const Source moved = sources[from];
            sources.erase(sources.begin() + from);
            sources.insert(sources.begin() + (to > from ? to - 1 : to), moved);
        });
    };
    // Queued, as the edit refills the list that is still finishing its drop.
    connect(list->model(), &QAbstractItemModel::rowsMoved, this, reorder, Qt::QueuedConnection);
}

} // namespace frisket

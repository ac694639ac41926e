#include "panels/parts_panel.h"

#include "nodes/arguments.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

#include <set>

namespace frisket {

PartsPanel::PartsPanel(Debugger& debugger, QWidget* parent)
    : QWidget(parent), m_debugger(debugger), m_document(debugger.document()),
      m_notice(new QLabel(
          tr("Select a Model node, or click a model in the picture, to see its parts."))),
      m_tree(new QTreeWidget), m_separate(new QPushButton(tr("Make a Node of the Part"))),
      m_apply(new QPushButton(tr("Apply an Effect…")))
{
    m_notice->setWordWrap(true);
    m_notice->setMargin(8);
    m_tree->setAccessibleName(tr("Parts"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_separate->setObjectName("separate");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_separate);
    buttons->addWidget(m_apply);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(m_notice);
    column->addWidget(m_tree, 1);
    column->addLayout(buttons);
    setFocusProxy(m_tree);

    // One click changes the ticks of a whole branch.
    auto* afterTicks = new QTimer(this);
    afterTicks->setSingleShot(true);
    connect(m_tree, &QTreeWidget::itemChanged, afterTicks, qOverload<>(&QTimer::start));
    connect(afterTicks, &QTimer::timeout, this, &PartsPanel::takeTicks);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_debugger.pickPart({m_document.activeId(), item ? item->text(0) : QString()});
    });
    connect(m_separate, &QPushButton::clicked, this, [this] {
        addPartNode(m_document, {m_document.activeId(), m_debugger.part()});
    });
    connect(m_apply, &QPushButton::clicked, this, &PartsPanel::effectWanted);
    connect(&m_document, &Document::selectionChanged, this, &PartsPanel::follow);
    connect(&m_document, &Document::compiledChanged, this, &PartsPanel::follow);
    connect(&debugger, &Debugger::partChanged, this, &PartsPanel::followPart);
    follow();
}

std::optional<MeshSource> PartsPanel::source() const
{
    const Node* node = m_document.activeNode();
    if (!node || node->type != u"model" || Constants(*node).text("file").isEmpty())
        return std::nullopt;
    const Constants own(*node);
    return MeshSource{own.on("fit") ? MeshSource::Kind::FittedFile : MeshSource::Kind::File,
                      own.text("file"),
                      {},
                      own.flags("parts")};
}

void PartsPanel::follow()
{
    const QSignalBlocker quiet(m_tree);
    const std::optional<MeshSource> chosen = source();
    const Model none;
    const Model& model = chosen ? m_document.assets().model(*chosen) : none;
    if (model.parts != m_parts)
        list(model.parts);
    m_notice->setVisible(m_parts.empty());
    std::set<QString> drawn;
    for (const Piece& piece : model.pieces) {
        for (std::size_t i = 0; piece.regions && i < piece.regions->size(); ++i)
            drawn.insert((*piece.regions)[i].part);
    }
    for (const auto& [name, item] : m_items) {
        if (item->childCount() == 0)
            item->setCheckState(0, drawn.contains(name) ? Qt::Checked : Qt::Unchecked);
    }
    followPart();
}

void PartsPanel::list(const std::vector<ModelPart>& parts)
{
    m_parts = parts;
    m_tree->clear();
    m_items.clear();
    for (const ModelPart& part : parts) {
        auto* item = m_items[part.name] = new QTreeWidgetItem(
            part.parent < 0 ? m_tree->invisibleRootItem() : m_items.at(parts[part.parent].name),
            {part.name});
        item->setFlags(item->flags() | Qt::ItemIsAutoTristate);
        item->setCheckState(0, Qt::Checked);
    }
    m_tree->expandToDepth(1);
}

void PartsPanel::followPart()
{
    const QSignalBlocker quiet(m_tree);
    const auto found = m_items.find(m_debugger.part());
    m_tree->setCurrentItem(found == m_items.end() ? nullptr : found->second);
    m_separate->setEnabled(found != m_items.end());
    m_apply->setEnabled(!m_parts.empty());
    if (found != m_items.end())
        m_tree->scrollToItem(found->second);
}

void PartsPanel::takeTicks()
{
    QStringList names;
    bool isWhole = true;
    for (const ModelPart& part : m_parts) {
        const QTreeWidgetItem& item = *m_items.at(part.name);
        isWhole = isWhole && item.checkState(0) == Qt::Checked;
        if (item.checkState(0) == Qt::Checked &&
            (!item.parent() || item.parent()->checkState(0) != Qt::Checked))
            names << part.name;
    }
    if (source() && names.empty())
        emit m_document.refused(tr("At least one part is drawn. To draw none, mute the node."));
    else if (source())
        m_document.edit(tr("Choose parts"), [&](EditBuilder& edit) {
            edit.setParameter(m_document.activeId(), "parts", isWhole ? QStringList() : names);
        });
    follow();
}

} // namespace frisket

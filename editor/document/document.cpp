#include "document/document.h"

#include "base/language.h"
#include "base/limits.h"
#include "compile/retune.h"
#include "graph/effects.h"
#include "graph/file.h"
#include "graph/layout.h"
#include "graph/paths.h"
#include "graph/placing.h"
#include "graph/subgraphs.h"
#include "graph/task.h"
#include "import/import.h"
#include "nodes/catalogue.h"

#include <QTimer>

namespace frisket {
namespace {

NodeChange changeOf(const Node* before, const Node* after)
{
    const auto wiring = [](const Node& node) {
        return std::tie(node.type, node.inputs, node.folded);
    };
    const auto face = [](const Node& node) {
        return std::tie(node.label, node.muted, node.params, node.collapsed, node.exposed,
                        node.hasSwitch);
    };
    return !before || !after || wiring(*before) != wiring(*after) ? NodeChange::Wiring
           : face(*before) != face(*after)                        ? NodeChange::Face
                                                                  : NodeChange::Place;
}

bool changesFrame(const Node* before, const Node* after)
{
    const auto meaning = [](const Node& node) {
        return std::tie(node.type, node.label, node.muted, node.params, node.inputs, node.exposed);
    };
    const auto runs = [](const Node* node) {
        return node && typeOf(*node).role != Role::Annotation;
    };
    return (runs(before) || runs(after)) &&
           (!before || !after || meaning(*before) != meaning(*after));
}

} // namespace

Gesture newGesture()
{
    static Gesture last = 0;
    return ++last;
}

/// The one undo command. It swaps values with the graph, so undo and redo are the same act.
class Document::Change : public QUndoCommand {
public:
    Change(Document& document, const QString& text, Edit edit, Gesture gesture)
        : QUndoCommand(text), m_document(document), m_edit(std::move(edit)), m_gesture(gesture)
    {
    }

    void undo() override { m_document.exchangeWith(m_edit); }
    void redo() override { m_document.exchangeWith(m_edit); }
    [[nodiscard]] int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand* other) override
    {
        // Both hold the values from before they ran, and the older ones win.
        const Edit& later = static_cast<const Change*>(other)->m_edit;
        m_edit.nodes.insert(later.nodes.begin(), later.nodes.end());
        if (!m_edit.scene)
            m_edit.scene = later.scene;
        return true;
    }

private:
    Document& m_document;
    Edit m_edit;
    Gesture m_gesture;
};

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(&m_loader, &AssetLoader::assetsChanged, this, &Document::compiledChanged);
    connect(&m_loader, &AssetLoader::glslChanged, this, [this] {
        recompile();
        emit compiledChanged();
    });
}

void Document::reset(Graph graph, const QString& path)
{
    m_isBuiltIn = false;
    start(std::move(graph), path);
}

void Document::resetToBuiltIn(Graph graph)
{
    m_isBuiltIn = true;
    start(std::move(graph), {});
}

void Document::start(Graph graph, const QString& path)
{
    placeMissing(graph);
    m_graph = std::move(graph);
    m_path = path;
    m_loader.clear();
    m_selection.clear();
    m_undoStack.clear();
    translate();
    recompile();
    emit wasReset();
    announce();
}

void Document::showAfresh()
{
    translate();
    recompile();
    announce();
}

void Document::announce()
{
    emit compiledChanged();
    emit sceneChanged();
    emit selectionChanged();
    emit fileChanged();
}

void Document::open(const QString& path)
{
    const QFileInfo file(path);
    if (isSourceFile(path))
        importText(readListing(path), file.completeBaseName());
    else if (file.isNativePath())
        reset(loadWithAbsolutePaths(path), file.absoluteFilePath());
    else
        resetToBuiltIn(loadWithAbsolutePaths(path));
}

void Document::importText(const QString& listing, const QString& title)
{
    Graph graph = importListing(listing).graph;
    graph.scene.title = title;
    reset(std::move(graph));
}

void Document::save(const QString& path)
{
    const QFileInfo file(path);
    saveGraph(withRelativePaths(m_graph, file.absoluteDir()), path);
    const bool moved = std::exchange(m_path, file.absoluteFilePath()) != file.absoluteFilePath();
    if (moved && !m_compiled->frame.shaderFiles.empty()) { // A pasted node's path may be relative.
        recompile();
        emit compiledChanged();
    }
    m_undoStack.setClean();
    emit wasSaved();
    emit fileChanged();
}

void Document::reload()
{
    Graph graph = loadWithAbsolutePaths(m_path);
    for (auto& [id, node] : graph.nodes) {
        if (const Node* shown = m_graph.find(id); shown && !node.at)
            node.at = shown->at;
    }
    placeMissing(graph);
    apply(tr("Reload"), difference(m_graph, graph));
    m_undoStack.setClean();
}

void Document::apply(const QString& text, Edit edit, Gesture gesture)
{
    auto count = std::ssize(m_graph.nodes);
    for (const auto& [id, node] : edit.nodes)
        count += (node ? 1 : 0) - (m_graph.find(id) ? 1 : 0);
    if (count > limits::nodes) {
        emit refused(tr("That would go over the limit of 50,000 nodes."));
        return;
    }
    if (const std::optional<QString> reason = breach(m_graph, edit)) {
        emit refused(*reason);
        return;
    }
    int dropped = 0;
    try {
        dropped = dropUnfitWires(m_graph, edit);
        placeNewcomers(m_graph, edit);
    } catch (const Error& error) {
        emit refused(tr("A subgraph can't use itself: %1.").arg(error.message()));
        return;
    }
    if (!edit.empty())
        m_undoStack.push(new Change(*this, text, std::move(edit), gesture));
    if (dropped > 0)
        emit refused(
            tr("Wires that lost their port were removed: %1. Undo brings them back.").arg(dropped));
}

void Document::cancel(Gesture gesture)
{
    const QUndoCommand* last = m_undoStack.command(m_undoStack.index() - 1);
    if (!last || last->id() != gesture)
        return;
    auto* change = const_cast<QUndoCommand*>(last);
    change->undo();
    change->setObsolete(true); // The stack now drops it instead of undoing it.
    m_undoStack.undo();
}

const Node* Document::activeNode() const
{
    return m_selection.empty() ? nullptr : m_graph.find(m_selection.back());
}

void Document::select(QStringList ids)
{
    ids.removeDuplicates();
    ids.removeIf([&](const QString& id) { return !m_graph.find(id); });
    if (ids != std::exchange(m_selection, ids))
        emit selectionChanged();
}

void Document::exchangeWith(Edit& edit)
{
    exchange(m_graph, edit);
    translate();
    QStringList ids;
    NodeChange change = NodeChange::Place;
    bool recompiles = false;
    for (const auto& [id, before] : edit.nodes) {
        ids << id;
        const Node* old = before ? &*before : nullptr;
        change = std::max(change, changeOf(old, m_graph.find(id)));
        recompiles = recompiles || changesFrame(old, m_graph.find(id));
    }
    if (recompiles && !retune(edit))
        recompile();
    const bool deselected =
        change == NodeChange::Wiring &&
        m_selection.removeIf([&](const QString& id) { return !m_graph.find(id); }) > 0;
    if (!ids.empty())
        emit nodesChanged(ids, change);
    if (recompiles)
        emit compiledChanged();
    if (edit.scene)
        emit sceneChanged();
    if (deselected)
        emit selectionChanged();
}

void Document::translate()
{
    m_translated.reset();
    if (m_isBuiltIn && language() != Language::English)
        m_translated = translated(m_graph);
}

bool Document::retune(const Edit& undo)
{
    const auto& [id, before] = *undo.nodes.begin();
    if (m_fault || undo.nodes.size() > 1 || !before || !m_graph.find(id))
        return false;
    std::optional<Frame> frame = retuned(m_compiled->frame, *before, *m_graph.find(id));
    if (frame) {
        // A large one takes milliseconds to free, which can wait until the picture is drawn.
        QTimer::singleShot(50, this, [old = m_compiled] {});
        m_compiled = std::make_shared<CompiledGraph>(std::move(*frame));
    }
    return m_keptItsSteps = frame.has_value();
}

void Document::recompile()
{
    m_keptItsSteps = false;
    try {
        m_compiled = std::make_shared<CompiledGraph>(shown(), QFileInfo(m_path).dir());
        m_fault.reset();
        m_loader.follow(m_compiled->frame);
    } catch (const Error& error) {
        m_compiled = std::make_shared<CompiledGraph>();
        m_fault = error;
    }
}

} // namespace frisket

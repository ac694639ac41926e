#pragma once

#include "base/error.h"
#include "compile/compiled_graph.h"
#include "document/asset_loader.h"
#include "graph/edit.h"

#include <QObject>
#include <QUndoStack>

namespace frisket {

/// Edits with the same gesture, one after another, are one undo step. 0 is none.
using Gesture = int;
[[nodiscard]] Gesture newGesture();

/// How much of the canvas an edit changes.
enum class NodeChange { Place, Face, Wiring };

/// A graph being edited: its file, its undo stack, its selection and what it compiles to.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    /// The graph as it is shown and run. A built-in one's labels are in the user's language here,
    /// and stay English in its file and its exports.
    [[nodiscard]] const Graph& shown() const { return m_translated ? *m_translated : m_graph; }
    /// Whether it began as an effect or a lesson.
    [[nodiscard]] bool isBuiltIn() const { return m_isBuiltIn; }
    /// Empty while there is a fault.
    [[nodiscard]] const std::shared_ptr<const CompiledGraph>& compiled() const
    {
        return m_compiled;
    }
    /// Whether its last change is known to have left the same steps.
    [[nodiscard]] bool keptItsSteps() const { return m_keptItsSteps; }
    /// Why the graph doesn't compile, if it doesn't.
    [[nodiscard]] const std::optional<Error>& fault() const { return m_fault; }
    [[nodiscard]] Assets& assets() { return m_loader.assets(); }
    [[nodiscard]] const AssetLoader& loader() const { return m_loader; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    /// Empty until it is saved.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts again with this graph, whose asset paths are absolute.
    void reset(Graph graph, const QString& path = {});
    void resetToBuiltIn(Graph graph);
    /// After a change of language: translates it, and signals all that can change.
    void showAfresh();
    // These throw an Error, and then have changed nothing.
    /// A graph file, or a source file to import.
    void open(const QString& path);
    void importText(const QString& listing, const QString& title = {});
    void save(const QString& path);
    /// Takes over what its file holds now, as an edit that can be undone.
    void reload();

    /// Makes an undoable edit. `text` names it in the Edit menu.
    void apply(const QString& text, Edit edit, Gesture gesture = 0);
    /// Makes the undoable edit that `change` builds.
    template <class Change>
    void edit(const QString& text, const Change& change, Gesture gesture = 0)
    {
        EditBuilder builder(m_graph);
        change(builder);
        apply(text, builder.finish(), gesture);
    }
    /// Takes back the last edit, with no redo, if it belongs to this gesture.
    void cancel(Gesture gesture);

    /// The last is the one that the inspector shows.
    [[nodiscard]] const QStringList& selection() const { return m_selection; }
    [[nodiscard]] const Node* activeNode() const;
    [[nodiscard]] QString activeId() const { return m_selection.value(m_selection.size() - 1); }
    void select(QStringList ids);

signals:
    void wasReset();
    void wasSaved();
    /// These were added, removed or changed.
    void nodesChanged(const QStringList& ids, frisket::NodeChange change);
    void sceneChanged();
    /// Also when one of its assets has.
    void compiledChanged();
    void selectionChanged();
    /// The path or isModified().
    void fileChanged();
    /// An edit was refused, or took more with it than was asked.
    void refused(const QString& reason);

private:
    class Change;

    void exchangeWith(Edit& edit);
    void start(Graph graph, const QString& path);
    void announce();
    void translate();
    void recompile();
    /// For an edit that has been exchanged. False if it is more than a change of one node's values.
    bool retune(const Edit& undo);

    Graph m_graph;
    bool m_isBuiltIn = false;
    std::optional<Graph> m_translated;
    bool m_keptItsSteps = false;
    std::shared_ptr<const CompiledGraph> m_compiled = std::make_shared<CompiledGraph>();
    std::optional<Error> m_fault;
    AssetLoader m_loader;
    QString m_path;
    QStringList m_selection;
    QUndoStack m_undoStack;
};

} // namespace frisket

#pragma once

#include "graph/wiring.h"
#include "model/graph.h"

namespace frisket {

/// A change to a graph, as the new values of the parts that change.
struct Edit {
    std::map<QString, std::optional<Node>> nodes; ///< Nothing means no such node.
    std::optional<Scene> scene;

    [[nodiscard]] bool empty() const { return nodes.empty() && !scene; }
};

/// Applies the edit, and turns it into the one that undoes it.
void exchange(Graph& graph, Edit& edit);

/// The edit that turns one graph into the other.
[[nodiscard]] Edit difference(const Graph& from, const Graph& to);

/// Gathers changes into an Edit, leaving the graph as it is.
class EditBuilder {
public:
    explicit EditBuilder(const Graph& graph) : m_graph(graph) {}

    /// The graph as it is, without these changes.
    [[nodiscard]] const Graph& graph() const { return m_graph; }

    /// The node as the edit will leave it.
    Node& node(const QString& id);
    /// Adds a node under an unused id: its own, or its type's name, with a number if need be.
    Node& add(Node node);
    /// Removes nodes and the wires that leave them.
    void remove(const QStringList& ids);
    /// A value equal to the default is not stored.
    void setParameter(const QString& id, const QString& name, const Value& value);
    /// Replaces the port's wire, or adds one if the port takes a list.
    void connect(const Source& source, const QString& id, const QString& port);
    void disconnect(const QString& id, const QString& port, int index = 0);
    void disconnect(const Link& link);
    Scene& scene();

    /// The edit, less whatever would change nothing.
    [[nodiscard]] Edit finish() const;

private:
    const Graph& m_graph;
    Edit m_edit;
    std::map<QString, int> m_lastNumber;
};

} // namespace frisket

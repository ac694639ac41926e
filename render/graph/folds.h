// A folded node is shown as one with all that feeds only it. Folding changes nothing that runs.
#pragma once

#include "graph/edit.h"

#include <QHash>

#include <set>

namespace frisket {

class Folds {
public:
    Folds() = default;
    explicit Folds(const Graph& graph);

    [[nodiscard]] bool isEmpty() const { return m_members.empty(); }
    /// The node that this one is shown in, which is itself unless it is folded away.
    [[nodiscard]] QString headOf(const QString& id) const { return m_heads.value(id, id); }
    [[nodiscard]] bool hides(const QString& id) const { return headOf(id) != id; }
    /// A head and all that it hides, each after what feeds it. Empty for any other node.
    [[nodiscard]] QStringList membersOf(const QString& head) const { return m_members.value(head); }

private:
    QHash<QString, QString> m_heads;
    QHash<QString, QStringList> m_members;
};

/// The nodes that feed this one from the side, in the order of its ports.
[[nodiscard]] std::vector<const Node*> sideFeeders(const Graph& graph, const Node& node);

/// Folds each run of at least `least` nodes, as far downstream as it goes. Those in `open` stay in
/// sight, and fold nothing.
void foldChains(Graph& graph, int least, const std::set<QString>& open = {});

/// Unfolds these nodes if any is folded, and otherwise folds them. A step stands for its feeders.
void toggleFolds(EditBuilder& edit, const QStringList& ids);

} // namespace frisket

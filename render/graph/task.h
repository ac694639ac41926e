// An assignment's rules for the student's edits.
#pragma once

#include "graph/edit.h"

namespace frisket {

[[nodiscard]] bool permits(const Task& task, const QString& type);
// The rules bind a student's copy, and not the teacher's.
[[nodiscard]] bool isLocked(const Graph& graph, const QString& id);
[[nodiscard]] bool mayAdd(const Graph& graph, const QString& type);
[[nodiscard]] bool offersFixes(const Graph& graph);
/// Why the edit is against the rules, if it is. A locked node can be moved and wired.
[[nodiscard]] std::optional<QString> breach(const Graph& graph, const Edit& edit);

} // namespace frisket

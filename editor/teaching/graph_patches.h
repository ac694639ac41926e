// A lesson's steps are JSON merge patches to its graph, with the nodes keyed by their ids.
#pragma once

#include "model/graph.h"

#include <QJsonObject>

namespace frisket {

[[nodiscard]] QJsonObject byId(const Graph& graph);
/// Throws an Error.
[[nodiscard]] Graph graphById(QJsonObject root);

/// Null removes, and objects merge.
[[nodiscard]] QJsonObject patched(QJsonObject object, const QJsonObject& patch);
[[nodiscard]] QJsonObject patchBetween(const QJsonObject& from, const QJsonObject& to);

} // namespace frisket

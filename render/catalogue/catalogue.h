#pragma once

#include "catalogue/node_type.h"

namespace frisket {

/// Every node type, in the order of the add menu.
[[nodiscard]] const std::vector<NodeType>& catalogue();
[[nodiscard]] const NodeType* findType(const QString& name);
[[nodiscard]] const NodeType& typeOf(const Node& node);

/// The value that a parameter has when no wire drives it.
[[nodiscard]] const Value& valueOf(const Node& node, const QString& parameter);

/// The node's settings for its face, a line each.
[[nodiscard]] QStringList summarize(const Node& node);

} // namespace frisket

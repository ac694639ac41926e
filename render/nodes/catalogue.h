#pragma once

#include "nodes/node_type.h"

namespace frisket {

/// Every node type, in the order of the add menu.
[[nodiscard]] const std::vector<NodeType>& catalogue();
[[nodiscard]] const NodeType* findType(const QString& name);
/// Throws std::out_of_range if there is none, which is a mistake in the caller.
[[nodiscard]] const NodeType& typeNamed(const QString& name);
[[nodiscard]] const NodeType& typeOf(const Node& node);

/// The value that a parameter has when no wire drives it.
[[nodiscard]] const Value& valueOf(const Node& node, const QString& parameter);

/// A line of a node's face.
struct SummaryLine {
    /// The part of the text that shows a parameter, or one number of it.
    struct Span {
        int start;
        int length;
        const Parameter* parameter;
        int component;
    };
    QString text;
    std::vector<Span> values;
};

/// `live` has what wires now give to its parameters, as far as that is known.
[[nodiscard]] std::vector<SummaryLine> summarize(const Node& node, const NamedNumbers& live = {});

/// Words for a parameter's name, which means the same on every node that has it.
[[nodiscard]] const QString& parameterTitle(const QString& name);

/// The GL calls that the node stands for, or why there is none.
[[nodiscard]] QString glCallText(const NodeType& type);
/// A parameter's help, with the GL call that takes it.
[[nodiscard]] QString helpText(const NodeType& type, const Parameter& parameter);

} // namespace frisket

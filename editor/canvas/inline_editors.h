#pragma once

#include "canvas/node_painter.h"
#include "graph/edit.h"

namespace frisket {

// Editing on a node itself.

class Canvas;

/// Whether the value is a number that a sideways drag changes.
[[nodiscard]] bool isScrubbed(const Parameter& parameter);
[[nodiscard]] double numberOf(const Node& node, const ShownValue& value);
void setNumber(EditBuilder& edit, const QString& id, const ShownValue& value, double number);

/// Flips a switch, or opens the fitting editor at the value.
void editValue(Canvas& canvas, const QString& id, const ShownValue& value);
void editLabel(Canvas& canvas, const QString& id);

} // namespace frisket

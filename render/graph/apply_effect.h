// Putting a built-in effect on a user's geometry.
#pragma once

#include "graph/edit.h"
#include "graph/effects.h"

namespace frisket {

/// A Model node like this one, which draws only one of its parts. Gives its id.
QString addPartOf(EditBuilder& edit, const QString& model, const QString& part);

/// The geometry where the graph draws `drawn`: itself, or through copies of the Transform nodes
/// that `drawn` goes through on its way to a pass. Gives that id.
QString placedLike(EditBuilder& edit, const QString& geometry, const QString& drawn);

/// Adds the steps of an effect that goes over any scene, after the graph's own.
void addEffect(EditBuilder& edit, const Effect& effect, const QString& geometry);

/// The whole effect, with a graph's geometry for its subject, through a Transform node that has the
/// subject's id. Throws an Error if the geometry depends on a Repeat.
[[nodiscard]] Graph effectWith(const Effect& effect, const Graph& graph, const QString& geometry);

} // namespace frisket

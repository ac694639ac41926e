// The built-in effects.
#pragma once

#include "model/graph.h"

namespace frisket {

/// A row of resources/effects/catalogue.json.
struct Effect {
    QString name;
    QString group;   ///< Its heading in the gallery, in English.
    QString subject; ///< The id of the geometry that a user's own stands in for.
    /// If it can go over any scene: the first of the steps that it adds. Otherwise it is a whole
    /// frame.
    QString addsFrom;
};

/// In the gallery's order.
[[nodiscard]] const std::vector<Effect>& effects();
[[nodiscard]] QStringList effectNames();
/// The resource that holds it.
[[nodiscard]] QString effectPath(const QString& name);
/// The argument itself, unless it is no file and names an effect.
[[nodiscard]] QString fileOrEffect(const QString& argument);

/// With the labels and notes that Frisket has translations of in the user's language.
[[nodiscard]] Graph translated(Graph graph);

} // namespace frisket

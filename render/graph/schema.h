#pragma once

#include <QJsonObject>

namespace frisket {

/// A JSON Schema of the graph file as Frisket saves it. The reader also takes other spellings of
/// enums, and checks the wires, which a schema can't.
[[nodiscard]] QJsonObject graphSchema();

} // namespace frisket

// Strict reading of JSON. Each function throws an Error that starts with the given place.
#pragma once

#include "graph/graph.h"

#include <QJsonArray>
#include <QJsonObject>

namespace frisket::json {

/// Parses a whole file. A fault is given by line and column.
[[nodiscard]] QJsonObject parse(const QByteArray& bytes);

[[noreturn]] void fail(const QString& place, const QString& cause);
/// Fails with "expected …, found …".
[[noreturn]] void expected(const QString& place, const QString& what, const QJsonValue& found);

/// An object with no keys but `known`.
[[nodiscard]] QJsonObject object(const QJsonValue& value, const QString& place,
                                 const QStringList& known);
[[nodiscard]] QJsonObject object(const QJsonValue& value, const QString& place);
[[nodiscard]] QJsonArray array(const QJsonValue& value, const QString& place);
[[nodiscard]] QString string(const QJsonValue& value, const QString& place);
[[nodiscard]] bool boolean(const QJsonValue& value, const QString& place);
[[nodiscard]] double number(const QJsonValue& value, const QString& place);
/// A whole number, or text such as "0xFF".
[[nodiscard]] double integer(const QJsonValue& value, const QString& place);
[[nodiscard]] Components numbers(const QJsonValue& value, const QString& place, int count);

/// A JSON string literal.
[[nodiscard]] QString quoted(const QString& text);

} // namespace frisket::json

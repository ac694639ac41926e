#pragma once

#include "model/graph.h"

#include <QJsonArray>
#include <QJsonObject>

namespace frisket::test {

/// Builds a graph from short descriptions, by way of the real file reader.
///
/// A node is described as "type name=value name=value", with values in JSON but for bare words;
/// "name<id" is a wire. A chain is such nodes, separated by ";".
class Sketch {
public:
    Sketch& node(const QString& id, const QString& description);
    /// A chain's nodes get the ids `id`_0, `id`_1 and so on.
    Sketch& step(const QString& id, const QString& description, const QString& chain = {});
    Sketch& clear(const QString& parameters = {}, const QString& chain = {});
    Sketch& pass(const QString& id, const QString& geometry, const QString& chain = {});
    /// Sets a top-level key from JSON.
    Sketch& set(const QString& key, const QString& json);
    /// Gives a node a parameter that has spaces in it, such as GLSL.
    Sketch& text(const QString& id, const QString& name, const QString& value);

    /// With an output after the last step.
    [[nodiscard]] QByteArray json() const;
    [[nodiscard]] Graph graph() const;

private:
    QJsonObject m_root{{"frisket", 1}};
    QJsonArray m_nodes;
    QString m_lastStep;
    int m_clears = 0;
};

/// "func(ALWAYS, n), op(KEEP, KEEP, REPLACE)" as a chain.
[[nodiscard]] QString mark(int value);
/// "func(EQUAL, n)" as a chain.
[[nodiscard]] QString only(int value);
inline const QString noColor = "colorMask red=false green=false blue=false alpha=false;";

/// A path in the source tree.
[[nodiscard]] QString sourcePath(const QString& relative);
/// A path in the build tree.
[[nodiscard]] QString buildPath(const QString& relative);

/// The floor reflection with plain shapes, and every node in sight.
[[nodiscard]] Graph plainReflection();

/// The message of the Error that `work` throws, or "no error".
[[nodiscard]] QString errorOf(const std::function<void()>& work);

} // namespace frisket::test

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& searched = QString(text);                                                   \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                   \
    } while (false)

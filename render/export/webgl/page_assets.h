#pragma once

#include "export/common/scene_writer.h"

namespace frisket {

/// The meshes and images of a page, as its last elements. Each is there once.
class PageAssets {
public:
    /// Takes in the writer's, and gives its `script` with the ids that they have here.
    [[nodiscard]] QString add(const SceneWriter& writer, QString script);
    [[nodiscard]] const QString& elements() const { return m_elements; }

private:
    std::map<QByteArray, QString> m_ids; ///< By their bytes.
    code::Names m_names;
    QString m_elements;
};

[[nodiscard]] QString textElement(const QString& id, const QString& text);

} // namespace frisket

#pragma once

#include <runtime/geometry.h>

#include <QDir>

#include <map>
#include <memory>

#include "base/error.h"

namespace frisket {

struct Frame;

template <class Data>
struct Asset {
    std::shared_ptr<const Data> data; ///< A placeholder if there is a fault.
    QString fault;
};

/// The meshes and images that frames name, each made or read once.
class Assets {
public:
    /// Files are found relative to `folder`.
    explicit Assets(const QDir& folder = {}) : m_folder(folder) {}

    [[nodiscard]] const QDir& folder() const { return m_folder; }
    const Asset<fx::MeshData>& mesh(const QString& shape);
    /// "checker", or a file.
    const Asset<fx::ImageData>& image(const QString& name);

    /// What is wrong with the frame's assets, by node.
    [[nodiscard]] std::vector<Error> faults(const Frame& frame);
    /// Throws the first of those.
    void require(const Frame& frame);

private:
    QDir m_folder;
    std::map<QString, Asset<fx::MeshData>> m_meshes;
    std::map<QString, Asset<fx::ImageData>> m_images;
};

} // namespace frisket

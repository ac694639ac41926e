#pragma once

#include "assets/model.h"
#include "base/error.h"
#include "base/stop.h"
#include "frame/flatten.h"

#include <runtime/shadow_volume.h>

#include <QDir>

namespace frisket {

struct Image {
    std::shared_ptr<const fx::ImageData>
        data; ///< If there is a fault: the last good one, or a placeholder.
    QString fault;
    bool isCurrent = false;
};

/// The meshes and images that frames name, each made or read once. A copy shares their data.
class Assets {
public:
    enum class Models { ReadAtOnce, Supplied };

    /// Files are found relative to `folder`. A model that is to be supplied is empty until it is.
    explicit Assets(const QDir& folder = {}, Models models = Models::ReadAtOnce)
        : m_folder(folder), m_reading(models)
    {
    }

    [[nodiscard]] const QDir& folder() const { return m_folder; }

    /// Those of its parts that the source names.
    const Model& model(const MeshSource& source);
    const Model& wholeModel(const MeshSource& source);
    /// "checker", "noise", or a file.
    const Image& image(const QString& name);
    /// The part's model, with the part's texture in place of its own.
    [[nodiscard]] std::vector<Piece> pieces(const Part& part);
    /// What is drawn for the part in this pass: those pieces, or their shadow volumes.
    [[nodiscard]] std::vector<Piece> pieces(const FlatPart& part, const ShaderState& shading);

    /// What is wrong with the frame's assets, by node.
    [[nodiscard]] std::vector<Error> faults(const Frame& frame);
    /// Throws the first of those.
    void require(const Frame& frame);

    void supply(const MeshSource& source, Model model)
    {
        m_models[source.key()] = std::move(model);
        m_excerpts.clear();
    }
    [[nodiscard]] bool has(const MeshSource& source) const
    {
        return m_models.contains(source.key());
    }
    void forgetImage(const QString& name)
    {
        if (const auto found = m_images.find(name); found != m_images.end())
            found->second.isCurrent = false;
    }
    /// Call once a frame. Drops inline meshes and choices of parts that it doesn't have, and
    /// volumes that the last two didn't draw.
    void sweep(const Frame& frame);

private:
    using MeshPointer = std::shared_ptr<const fx::MeshData>;

    [[nodiscard]] MeshPointer volume(const MeshPointer& mesh, const FlatPart& part,
                                     const ShaderState& shading);

    QDir m_folder;
    Models m_reading;
    std::map<std::pair<MeshSource::Kind, QString>, Model> m_models;
    std::map<std::tuple<MeshSource::Kind, QString, QStringList>, Model> m_excerpts;
    std::map<QString, Image> m_images;
    std::map<std::weak_ptr<const fx::MeshData>, fx::VolumeCache<MeshPointer>, std::owner_less<>>
        m_volumes;
};

[[nodiscard]] Model readMeshFile(MeshSource::Kind kind, const QString& path, const Stop& stop = {});

/// Whether the name is that of a texture which needs no file.
[[nodiscard]] bool isBuiltInImage(const QString& name);

} // namespace frisket

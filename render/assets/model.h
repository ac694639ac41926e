#pragma once

#include <runtime/geometry.h>

#include <QStringList>

#include <memory>

namespace frisket {

/// A node or a group of a model's file.
struct ModelPart {
    QString name;  ///< Its own in the model: if others share `given`, " #1" and so on follow that.
    QString given; ///< As the file has it.
    int parent;    ///< An earlier one's index, or -1.

    bool operator==(const ModelPart&) const = default;
};

/// A run of a piece's triangles.
struct Region {
    int count;
    QString part;
    QString material;
};

/// Triangles with one texture, or none.
struct Piece {
    std::shared_ptr<const fx::MeshData> mesh;
    std::shared_ptr<const fx::ImageData> image{};
    bool blends = false; ///< Its material is see-through. Whether a pass blends is up to the graph.
    std::shared_ptr<const std::vector<Region>> regions{}; ///< In order. Only a model has them.

    [[nodiscard]] const Region* regionOf(int triangle) const;
};

struct Model {
    std::vector<Piece> pieces; ///< Those that blend come last.
    QString fault{};           ///< If set, placeholders stand for what couldn't be read.
    QStringList files{};       ///< All that it was read from, or would have been.
    QStringList notes{};       ///< Sentences on where it differs from what its file asks for.
    std::vector<ModelPart> parts{};
};

/// What these names of its parts or materials stand for, where it is in the whole. A name that it
/// lacks is a fault.
[[nodiscard]] Model partsOf(const Model& whole, const QStringList& names);

/// Reads a file, or makes a built-in model, in this process, which a bad file can crash or hang.
/// It is posed as its file has it, with its base colours in the vertices. If `fit`, it is scaled to
/// a longest side of 1 and stands on the origin.
[[nodiscard]] Model readModelHere(const QString& path, bool fit);

/// A placeholder, with a fault that says `why`.
[[nodiscard]] Model unreadModel(const QString& path, const QString& why);

[[nodiscard]] const QStringList& modelSuffixes();
[[nodiscard]] bool isModelFile(const QString& path);

} // namespace frisket

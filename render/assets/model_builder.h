#pragma once

#include "assets/joining.h"
#include "assets/model.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <map>
#include <optional>
#include <set>

namespace frisket {

struct ModelTexture {
    QString name{}; ///< A file, as the model names it. With none, a cut-out or mask is on white.
    QByteArray bytes{}; ///< If the model holds the file itself. Then `name` only labels it.
    QString mask{};     ///< Another file, whose alpha or else brightness is this one's alpha.
    fx::Lookup lookup{};
    bool isOfExtension = false; ///< Then that it can't be decoded is only a note.
};

struct ModelMaterial {
    enum class Alpha { Ignored, Kept, Blended };

    glm::vec4 color{1};
    Alpha alpha = Alpha::Kept;
    ModelTexture texture{};
    glm::mat3 uvTransform{1};
    QString name{};
};

/// What a file can ask for that Frisket doesn't draw.
enum class Omission {
    LinesAndPoints,
    NormalMaps,
    ShineMaps,
    OcclusionMaps,
    Emission,
    VertexAlphaInCutOuts,
    BadUvs,
    BadFaces,
    PerFaceLooks,
    Curves,
    Animation,
    Cameras,
    OtherScenes
};

/// Makes a Model of what a format's reader finds. Both throw an Error that says what is wrong.
class ModelBuilder {
public:
    explicit ModelBuilder(const QString& path) : m_model{.files = {path}} {}

    [[nodiscard]] const QString& path() const { return m_model.files.constFirst(); }
    [[nodiscard]] const QStringList& files() const { return m_model.files; }

    /// The path of a file that the model names.
    [[nodiscard]] QString find(const QString& name);
    /// Call this for all of the model before any is added, so that too much is refused at once.
    void count(qint64 triangles);
    /// Gives its index. `parent` is an earlier one's, or -1. One that gets no triangles is dropped.
    [[nodiscard]] int addPart(const QString& name, int parent = -1);
    void add(LooseMesh loose, const glm::mat4& matrix, const ModelMaterial& material, int part);
    void omit(Omission omission);
    /// `what` is a few words, or the name of an extension.
    void omit(const QString& what);
    void note(const QString& sentence);

    [[nodiscard]] Model finish(bool fit);

private:
    struct Batch {
        ModelMaterial material;
        fx::MeshData mesh{};
        std::vector<std::pair<Region, int>> regions{}; ///< Each with its part's index.
    };

    void fitToUnit();
    /// Leaves only the parts that have triangles, and gives a name for each index that there was.
    [[nodiscard]] QStringList nameParts();
    [[nodiscard]] std::optional<fx::ImageData> maskOf(const ModelTexture& texture);
    [[nodiscard]] fx::ImageData imageOf(const ModelMaterial& material);

    Model m_model;
    std::map<std::tuple<ModelMaterial::Alpha, QString, QString, fx::Lookup>, Batch> m_batches;
    QStringList m_omitted;
    std::set<Omission> m_omissions;
    QStringList m_moved;
    qint64 m_triangles = 0;
};

/// Throws if it is NaN or infinite.
void checkPosition(const glm::vec3& position);

void buildOwnModel(ModelBuilder& builder);
void readGltf(ModelBuilder& builder);
void readWithAssimp(ModelBuilder& builder);

} // namespace frisket

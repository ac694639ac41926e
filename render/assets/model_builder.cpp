#include "assets/model_builder.h"

#include "assets/images.h"
#include "assets/named_file.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/tr.h"

#include <runtime/pass.h>
#include <runtime/weld.h>

#include <QBuffer>

namespace frisket {
namespace {

QString wordsFor(Omission omission)
{
    using enum Omission;
    const std::map<Omission, QString> words{
        {LinesAndPoints, Tr::tr("lines and points")},
        {NormalMaps, Tr::tr("normal and bump maps")},
        {ShineMaps, Tr::tr("maps of shine and metal")},
        {OcclusionMaps, Tr::tr("occlusion maps")},
        {Emission, Tr::tr("emitted light")},
        {VertexAlphaInCutOuts, Tr::tr("the vertices' alpha in a cut-out")},
        {BadUvs, Tr::tr("texture coordinates that are not numbers")},
        {BadFaces, Tr::tr("faces that use vertices which it lacks")},
        {PerFaceLooks, Tr::tr("colours or textures that are given face by face")},
        {Curves, Tr::tr("curves and curved surfaces")},
        {Animation, Tr::tr("animation")},
        {Cameras, Tr::tr("cameras")},
        {OtherScenes, Tr::tr("its other scenes")}};
    return words.at(omission);
}

bool hasAlpha(const fx::ImageData& image)
{
    for (std::size_t i = 3; i < image.pixels.size(); i += 4) {
        if (image.pixels[i] < 255)
            return true;
    }
    return false;
}

/// As large as the larger of the two.
fx::ImageData masked(const fx::ImageData& image, const fx::ImageData& mask)
{
    const int channel = hasAlpha(mask) ? 3 : 1;
    fx::ImageData result{
        std::max(image.width, mask.width), std::max(image.height, mask.height), {}};
    result.pixels.reserve(std::size_t{4} * result.width * result.height);
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            const auto texelOf = [&](const fx::ImageData& in) {
                return &in.pixels[4 * (std::size_t(y * in.height / result.height) * in.width +
                                       x * in.width / result.width)];
            };
            const std::uint8_t* color = texelOf(image);
            result.pixels.insert(result.pixels.end(),
                                 {color[0], color[1], color[2], texelOf(mask)[channel]});
        }
    }
    return result;
}

} // namespace

void checkPosition(const glm::vec3& position)
{
    if (!std::isfinite(position.x + position.y + position.z))
        throw Error(Tr::tr("a vertex's position is not a number"));
}

QString ModelBuilder::find(const QString& name)
{
    const NamedFile found = findNamedFile(QFileInfo(path()).dir(), name);
    if (!m_model.files.contains(found.path))
        m_model.files << found.path;
    if (found.isMoved && !m_moved.contains(name))
        m_moved << name;
    return found.path;
}

void ModelBuilder::count(qint64 triangles)
{
    m_triangles += triangles;
    if (m_triangles > limits::triangles)
        throw Error(Tr::tr("it has more than the limit of 5 million triangles"));
}

int ModelBuilder::addPart(const QString& name, int parent)
{
    m_model.parts.push_back({{}, name.isEmpty() ? "part" : name, parent});
    return static_cast<int>(m_model.parts.size()) - 1;
}

void ModelBuilder::add(LooseMesh loose, const glm::mat4& matrix, const ModelMaterial& material,
                       int part)
{
    if (loose.indices.empty())
        return;
    for (const std::uint32_t index : loose.indices)
        checkPosition(loose.positions[index]);
    fx::MeshData mesh = joined(loose);
    loose = {};
    const glm::mat3 normals = fx::normalMatrix(matrix);
    const ModelTexture& texture = material.texture;
    for (fx::Vertex& vertex : mesh.vertices) {
        vertex.position = matrix * glm::vec4(vertex.position, 1);
        checkPosition(vertex.position);
        vertex.normal = normals * vertex.normal;
        vertex.uv = material.uvTransform * glm::vec3(vertex.uv, 1);
        if (!std::isfinite(vertex.uv.x + vertex.uv.y)) {
            vertex.uv = {};
            omit(Omission::BadUvs);
        }
        if (texture.lookup.cutoff > 0 && vertex.color.a < 1)
            omit(Omission::VertexAlphaInCutOuts);
        vertex.color *= material.color;
        if (material.alpha == ModelMaterial::Alpha::Ignored || texture.lookup.cutoff > 0)
            vertex.color.a = 1;
    }
    // glTF's rule: a mirrored node keeps its outside outside.
    const bool mirrored = glm::determinant(matrix) < 0;
    for (std::size_t i = 0; mirrored && i < mesh.indices.size(); i += 3)
        std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);

    Batch& batch = m_batches
                       .try_emplace({material.alpha, texture.name, texture.mask, texture.lookup},
                                    Batch{material})
                       .first->second;
    batch.regions.push_back({{mesh.triangleCount(), {}, material.name}, part});
    fx::MeshData& into = batch.mesh;
    for (std::uint32_t& index : mesh.indices)
        index += into.vertices.size();
    into.vertices.insert(into.vertices.end(), mesh.vertices.begin(), mesh.vertices.end());
    into.indices.insert(into.indices.end(), mesh.indices.begin(), mesh.indices.end());
}

void ModelBuilder::omit(Omission omission)
{
    if (m_omissions.insert(omission).second)
        omit(wordsFor(omission));
}

void ModelBuilder::omit(const QString& what)
{
    if (!m_omitted.contains(what))
        m_omitted << what;
}

void ModelBuilder::note(const QString& sentence)
{
    if (!m_model.notes.contains(sentence))
        m_model.notes << sentence;
}

Model ModelBuilder::finish(bool fit)
{
    if (m_batches.empty())
        throw Error(m_omissions.contains(Omission::LinesAndPoints)
                        ? Tr::tr("it has no triangles, only lines or points")
                        : Tr::tr("it has no triangles"));
    if (fit)
        fitToUnit();
    const QStringList names = nameParts();
    for (auto& [key, batch] : m_batches) {
        const auto& [color, alpha, texture, uvTransform, name] = batch.material;
        Piece& piece = m_model.pieces.emplace_back();
        std::vector<Region> regions;
        for (const auto& [region, part] : batch.regions)
            regions.push_back({region.count, names[part], region.material});
        piece.regions = std::make_shared<std::vector<Region>>(std::move(regions));
        piece.mesh = std::make_shared<fx::MeshData>(fx::withWeldedNormals(std::move(batch.mesh)));
        if (!texture.name.isEmpty() || !texture.mask.isEmpty() || texture.lookup.cutoff > 0)
            piece.image = std::make_shared<fx::ImageData>(imageOf(batch.material));
        piece.blends = alpha == ModelMaterial::Alpha::Blended &&
                       ((piece.image && hasAlpha(*piece.image)) ||
                        std::ranges::any_of(piece.mesh->vertices, [](const fx::Vertex& vertex) {
                            return vertex.color.a < 1;
                        }));
    }
    if (!m_omitted.empty())
        m_model.notes.prepend(Tr::tr("%1 has what Frisket leaves out: %2.")
                                  .arg(QFileInfo(path()).fileName(), m_omitted.join(", ")));
    if (!m_moved.empty())
        note(Tr::tr("These are not where it says, so files of the same name in its own folder are "
                    "used: %1.")
                 .arg(m_moved.join(", ")));
    return m_model;
}

QStringList ModelBuilder::nameParts()
{
    const std::vector<ModelPart> all = std::exchange(m_model.parts, {});
    std::vector<bool> isUsed(all.size());
    std::map<QString, int> namesakes;
    for (const auto& [key, batch] : m_batches) {
        for (const auto& [region, part] : batch.regions) {
            for (int each = part; each >= 0 && !isUsed[each]; each = all[each].parent) {
                isUsed[each] = true;
                ++namesakes[all[each].given];
            }
        }
    }
    QStringList names(std::ssize(all));
    std::vector<int> moved(all.size());
    std::map<QString, int> numbers;
    for (int i = 0; i < std::ssize(all); ++i) {
        if (!isUsed[i])
            continue;
        const auto& [unset, given, parent] = all[i];
        names[i] = given;
        while (namesakes.at(given) > 1 && namesakes.contains(names[i]))
            names[i] = given + " #" + QString::number(++numbers[given]);
        moved[i] = static_cast<int>(m_model.parts.size());
        m_model.parts.push_back({names[i], given, parent < 0 ? -1 : moved[parent]});
    }
    return names;
}

void ModelBuilder::fitToUnit()
{
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const auto& [key, batch] : m_batches) {
        for (const fx::Vertex& vertex : batch.mesh.vertices) {
            low = glm::min(low, vertex.position);
            high = glm::max(high, vertex.position);
        }
    }
    const glm::vec3 foot((low.x + high.x) / 2, low.y, (low.z + high.z) / 2);
    const float longest = std::max({high.x - low.x, high.y - low.y, high.z - low.z, 1e-30F});
    for (auto& [key, batch] : m_batches) {
        for (fx::Vertex& vertex : batch.mesh.vertices)
            vertex.position = (vertex.position - foot) / longest;
    }
}

std::optional<fx::ImageData> ModelBuilder::maskOf(const ModelTexture& texture)
{
    try {
        if (!texture.mask.isEmpty())
            return readImage(find(texture.mask));
    } catch (const Error& error) {
        note(error.message() + '.');
    }
    return std::nullopt;
}

fx::ImageData ModelBuilder::imageOf(const ModelMaterial& material)
{
    const fx::ImageData white{1, 1, {255, 255, 255, 255}};
    const ModelTexture& texture = material.texture;
    try {
        const std::optional<fx::ImageData> mask = maskOf(texture);

        QBuffer embedded;
        embedded.setData(texture.bytes);
        fx::ImageData image = texture.name.isEmpty() ? white
                              : texture.bytes.isEmpty()
                                  ? readImage(find(texture.name))
                                  : readImage(embedded, path() + ' ' + texture.name);
        if (mask || (material.alpha == ModelMaterial::Alpha::Ignored && hasAlpha(image)))
            image = masked(image, mask.value_or(white));
        image.lookup = texture.lookup;
        return image;
    } catch (const Error& error) {
        if (texture.isOfExtension) {
            note(error.message() + '.');
            return fx::ImageData(white);
        }
        m_model.fault = error.message();
        return placeholderImage();
    }
}

} // namespace frisket

#include "assets/model_builder.h"
#include "assets/wavefront.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/tr.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <span>

namespace frisket {
namespace {

/// Gives Assimp the model under a plain name, so that it asks for other files as the model names
/// them.
class ModelFiles : public Assimp::IOSystem {
public:
    ModelFiles(ModelBuilder& builder, const std::string& name, QByteArray bytes)
        : m_builder(builder), m_files{{name, std::move(bytes)}}
    {
    }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override
    {
        if (!m_files.contains(name))
            m_files[name] =
                readFile(m_builder.find(QUrl::fromPercentEncoding(name)), limits::modelMebibytes);
        const QByteArray& bytes = m_files.at(name);
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                          bytes.size());
    }

    void Close(Assimp::IOStream* stream) override { delete stream; }
    bool Exists(const char* /*name*/) const override { return true; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }

private:
    ModelBuilder& m_builder;
    std::map<std::string, QByteArray> m_files;
};

struct Instance {
    const aiMesh* mesh;
    glm::mat4 matrix;
    int part;
};

/// Assimp turns COLLADA's up axis to +Y, but only reports an FBX file's.
glm::mat4 uprightFor(const aiScene& scene)
{
    glm::mat4 turn(0);
    turn[3][3] = 1;
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = 0;
        std::int32_t sign = 1;
        if (!scene.mMetaData || !scene.mMetaData->Get(name, axis) ||
            !scene.mMetaData->Get(name + "Sign", sign) || axis < 0 || axis > 2)
            return glm::mat4(1.0F);
        turn[axis][row++] = sign < 0 ? -1 : 1;
    }
    // From version 5.4 on, Assimp has turned the root.
    const bool isTurned = !scene.mRootNode->mTransformation.IsIdentity();
    return isTurned || glm::determinant(turn) == 0 ? glm::mat4(1) : turn;
}

/// Gives the builder, if there is one, a part for each node.
std::vector<Instance> instancesOf(const aiScene& scene, ModelBuilder* builder = nullptr)
{
    std::vector<Instance> instances;
    for (std::vector<std::tuple<const aiNode*, glm::mat4, int>> pending{
             {scene.mRootNode, uprightFor(scene), -1}};
         !pending.empty();) {
        const auto [node, above, parent] = pending.back();
        pending.pop_back();
        const glm::mat4 matrix = above * glm::transpose(glm::make_mat4(node->mTransformation[0]));
        // Assimp makes up the root, and names such as <STL_BINARY> and defaultobject.
        const QString name = QString(node->mName.C_Str()).replace(Wavefront::keptSpace, ' ');
        const bool isRoot = node == scene.mRootNode;
        const bool isMadeUp = isRoot || name.startsWith('<') || name == u"defaultobject";
        const int part =
            builder && (!isRoot || node->mNumMeshes > 0)
                ? builder->addPart(isMadeUp ? QFileInfo(builder->path()).completeBaseName() : name,
                                   parent)
                : -1;
        for (unsigned i = 0; i < node->mNumMeshes; ++i)
            instances.push_back({scene.mMeshes[node->mMeshes[i]], matrix, part});
        for (unsigned i = node->mNumChildren; i > 0; --i)
            pending.emplace_back(node->mChildren[i - 1], matrix, part);
    }
    return instances;
}

/// Assimp's own validation refuses a whole file for one empty mesh.
void checkFaces(const aiMesh& mesh, ModelBuilder& builder)
{
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        builder.count(std::max(face.mNumIndices, 2U) - 2);
        if (face.mNumIndices < 3)
            builder.omit(Omission::LinesAndPoints);
        for (const unsigned i : std::span(face.mIndices, face.mNumIndices)) {
            if (i >= mesh.mNumVertices)
                throw Error(Tr::tr("a face uses a vertex that it doesn't have"));
            checkPosition(glm::make_vec3(&mesh.mVertices[i].x));
        }
    }
}

ModelMaterial materialOf(const aiScene& scene, const aiMaterial& given)
{
    aiColor4D color(1, 1, 1, 1);
    if (given.Get(AI_MATKEY_BASE_COLOR, color) != aiReturn_SUCCESS) {
        given.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        given.Get(AI_MATKEY_OPACITY, color.a);
    }
    aiString name;
    given.GetTexture(aiTextureType_DIFFUSE, 0, &name);
    ModelMaterial material{.color = glm::make_vec4(&color.r),
                           .texture = {.name = QUrl::fromPercentEncoding(name.C_Str())}};
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str()))
        material.texture.bytes =
            QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    return material;
}

/// A program that writes some normals as zero or NaN seldom gets the others right.
bool hasSoundNormals(const aiMesh& mesh)
{
    return mesh.HasNormals() &&
           std::ranges::all_of(std::span(mesh.mFaces, mesh.mNumFaces), [&](const aiFace& face) {
               return face.mNumIndices < 3 ||
                      std::all_of(face.mIndices, face.mIndices + 3, [&](unsigned i) {
                          return std::isnormal(mesh.mNormals[i].SquareLength());
                      });
           });
}

fx::Vertex vertexOf(const aiMesh& mesh, unsigned i, bool withNormal)
{
    fx::Vertex vertex{.normal = withNormal ? glm::make_vec3(&mesh.mNormals[i].x) : glm::vec3(0)};
    if (mesh.HasTextureCoords(0))
        vertex.uv = glm::make_vec2(&mesh.mTextureCoords[0][i].x);
    if (mesh.HasVertexColors(0))
        vertex.color = glm::make_vec4(&mesh.mColors[0][i].r);
    return vertex;
}

LooseMesh trianglesOf(const aiMesh& mesh)
{
    LooseMesh loose{.vertex = [&mesh, withNormal = hasSoundNormals(mesh)](std::uint32_t i) {
        return vertexOf(mesh, i, withNormal);
    }};
    loose.positions.reserve(mesh.mNumVertices);
    for (const aiVector3D& position : std::span(mesh.mVertices, mesh.mNumVertices))
        loose.positions.emplace_back(position.x, position.y, position.z);
    loose.indices.reserve(std::size_t{3} * mesh.mNumFaces);
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3)
            loose.indices.insert(loose.indices.end(), face.mIndices, face.mIndices + 3);
    }
    return loose;
}

void mendPlyHeader(QByteArray& bytes, ModelBuilder& builder)
{
    // Assimp's PLY reader never returns from a header that is cut short.
    const qsizetype end = bytes.indexOf("end_header");
    if (end < 0)
        throw Error(Tr::tr("its header has no end_header line"));
    // It takes a first byte of data that is a line feed for part of the header.
    if (bytes.mid(end, 12).endsWith("\n\n"))
        bytes.insert(end + 10, '\r');
    static const QRegularExpression perFace(
        R"(element face(?:(?!element).)* (red|texcoord)\s|TextureFile.*TextureFile)",
        QRegularExpression::DotMatchesEverythingOption);
    QByteArray header = bytes.left(end);
    if (QString::fromLatin1(header).contains(perFace))
        builder.omit(Omission::PerFaceLooks);
    // Scanners call a vertex's colours diffuse_red and so on.
    if (header.contains("diffuse_red") && !header.contains("element material") &&
        !header.contains(" red"))
        bytes.replace(0, end, header.replace(" diffuse_", " "));
}

const aiScene* parseScene(Assimp::Importer& importer, ModelBuilder& builder, const QString& suffix,
                          QByteArray bytes)
{
    if (suffix == "ply")
        mendPlyHeader(bytes, builder);
    if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    const std::string name = "model." + suffix.toStdString();
    importer.SetIOHandler(new ModelFiles(builder, name, std::move(bytes)));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene && scene->mRootNode) {
        for (const Instance& instance : instancesOf(*scene))
            checkFaces(*instance.mesh, builder);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (!scene || !scene->mRootNode)
        throw Error(importer.GetErrorString());
    return scene;
}

} // namespace

void readWithAssimp(ModelBuilder& builder)
{
    const QString suffix = QFileInfo(builder.path()).suffix().toLower();
    std::optional<Wavefront> obj;
    if (suffix == "obj")
        obj.emplace(builder);
    Assimp::Importer importer;
    const aiScene& scene =
        *parseScene(importer, builder, suffix,
                    obj               ? obj->takeGeometry()
                    : suffix == "dae" ? readUtf8(builder.path())
                                      : readFile(builder.path(), limits::modelMebibytes));
    if (scene.HasAnimations())
        builder.omit(Omission::Animation);
    if (scene.HasCameras())
        builder.omit(Omission::Cameras);
    std::map<unsigned, ModelMaterial> materials;
    for (const auto& [mesh, matrix, part] : instancesOf(scene, &builder)) {
        const aiMaterial& given = *scene.mMaterials[mesh->mMaterialIndex];
        const auto [material, isNew] = materials.try_emplace(mesh->mMaterialIndex);
        // Assimp makes up a grey material for a file that has none.
        const bool isMadeUp = given.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME);
        if (isNew && obj)
            material->second =
                obj->use(given.GetName().C_Str(), isMadeUp).value_or(ModelMaterial());
        else if (isNew && !isMadeUp)
            material->second = materialOf(scene, given);
        if (!isMadeUp)
            material->second.name = given.GetName().C_Str();
        builder.add(trianglesOf(*mesh), matrix, material->second, part);
    }
}

} // namespace frisket

// glTF 2.0's scenes. Assimp 5 misreads its quantised numbers, and crashes on some of its skins.
#include "assets/gltf_accessor.h"
#include "assets/gltf_material.h"
#include "assets/gltf_primitive.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/tr.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <QDir>

#include <numeric>

namespace frisket {
namespace {

/// From version 2.8, tinygltf asks for a file's size first, which readFile limits by itself.
template <typename Callbacks>
void allowAnySize(Callbacks& files)
{
    if constexpr (requires { files.GetFileSizeInBytes; })
        files.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
            *size = 1;
            return true;
        };
}

/// Parses the file, and leaves its images encoded. Gives what is wrong with it, or nothing.
QString parseGltf(tinygltf::Model& file, ModelBuilder& builder)
{
    tinygltf::TinyGLTF parser;
    tinygltf::FsCallbacks files{};
    files.FileExists = [](const std::string&, void*) { return true; };
    files.ExpandFilePath = [](const std::string& name, void*) { return name; };
    files.ReadWholeFile = [](std::vector<unsigned char>* into, std::string* error,
                             const std::string& name, void* model) {
        try {
            const QByteArray bytes = readFile(static_cast<ModelBuilder*>(model)->find(name.c_str()),
                                              limits::modelMebibytes);
            into->assign(bytes.begin(), bytes.end());
        } catch (const Error& failure) {
            *error = failure.what();
        }
        return error->empty();
    };
    files.user_data = &builder;
    files.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                              void*) { return false; };
    allowAnySize(files);
    parser.SetFsCallbacks(files);
    parser.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int,
           const unsigned char* bytes, int size, void*) {
            image->image.assign(bytes, bytes + size);
            return true;
        },
        nullptr);

    const QByteArray bytes = readFile(builder.path(), limits::modelMebibytes);
    std::string error;
    std::string warning;
    const bool isParsed =
        bytes.startsWith("glTF")
            ? parser.LoadBinaryFromMemory(&file, &error, &warning,
                                          reinterpret_cast<const unsigned char*>(bytes.data()),
                                          bytes.size())
            : parser.LoadASCIIFromString(&file, &error, &warning, bytes.data(), bytes.size(), {});
    if (!file.asset.version.starts_with('2'))
        return Tr::tr("it is not glTF 2.0");
    return isParsed ? QString()
                    : Tr::tr("it is not whole and valid glTF 2.0 (%1)")
                          .arg(QString::fromStdString(error).simplified().left(300));
}

void checkExtensions(const tinygltf::Model& file, ModelBuilder& builder)
{
    for (const std::string& name : file.extensionsRequired) {
        if (name.ends_with("_meshopt_compression"))
            throw Error(
                Tr::tr("it is compressed with %1. Export it without that").arg(name.c_str()));
    }
    const QStringList known{textureTransform, specularGlossiness, "KHR_draco_mesh_compression",
                            "KHR_mesh_quantization", "KHR_xmp_json_ld"};
    for (const std::string& name : file.extensionsUsed) {
        if (!known.contains(name.c_str()))
            builder.omit(name.c_str());
    }
}

glm::mat4 localMatrix(const tinygltf::Node& node)
{
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3)
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const std::vector<double>& q = node.rotation; q.size() == 4)
        matrix *= glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
    if (node.scale.size() == 3)
        matrix = glm::scale(matrix, glm::make_vec3(node.scale.data()));
    return matrix;
}

struct PlacedNode {
    int node;
    glm::mat4 matrix; ///< In the world.
    int parent;       ///< Its place in the list, or -1.
};

/// These nodes and all below them, each after its parent.
std::vector<PlacedNode> placeNodes(const tinygltf::Model& file, const std::vector<int>& roots)
{
    std::vector<PlacedNode> placed;
    std::vector<PlacedNode> pending;
    const auto queue = [&](const std::vector<int>& nodes, const glm::mat4& above) {
        for (std::size_t i = nodes.size(); i-- > 0;)
            pending.push_back({nodes[i], above * localMatrix(itemOf(file.nodes, nodes[i])),
                               static_cast<int>(placed.size()) - 1});
    };
    for (queue(roots, glm::mat4(1)); !pending.empty();) {
        if (placed.size() + pending.size() > file.nodes.size() + limits::draws)
            throw Error(Tr::tr("its nodes contain each other"));
        const PlacedNode next = placed.emplace_back(pending.back());
        pending.pop_back();
        queue(file.nodes[next.node].children, next.matrix);
    }
    return placed;
}

/// A node that has no name goes by its mesh's.
QString partNameOf(const tinygltf::Model& file, const tinygltf::Node& node)
{
    return QString::fromStdString(
        node.name.empty() && node.mesh >= 0 ? itemOf(file.meshes, node.mesh).name : node.name);
}

std::vector<int> parentlessNodes(const tinygltf::Model& file)
{
    std::set<int> children;
    for (const tinygltf::Node& node : file.nodes)
        children.insert(node.children.begin(), node.children.end());
    std::vector<int> roots(file.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    std::erase_if(roots, [&](int node) { return children.contains(node); });
    return roots;
}

GltfPose poseOf(const tinygltf::Model& file, const tinygltf::Node& node,
                const std::vector<glm::mat4>& world)
{
    GltfPose pose{node.weights.empty() ? file.meshes[node.mesh].weights : node.weights, {}};
    if (node.skin < 0)
        return pose;
    const tinygltf::Skin& skin = itemOf(file.skins, node.skin);
    for (const int joint : skin.joints)
        pose.joints.push_back(itemOf(world, joint));
    if (skin.inverseBindMatrices >= 0) {
        const GltfAccessor binding(file, skin.inverseBindMatrices);
        for (std::size_t i = 0; i < pose.joints.size(); ++i)
            pose.joints[i] *= binding.matrix(i);
    }
    return pose;
}

void addScene(const tinygltf::Model& file, ModelBuilder& builder)
{
    const std::vector<int> roots = parentlessNodes(file);
    std::vector<glm::mat4> world(file.nodes.size(), glm::mat4(1));
    for (const auto& [node, matrix, parent] : placeNodes(file, roots))
        world[node] = matrix;
    const std::vector<PlacedNode> placed = placeNodes(
        file,
        file.scenes.empty() ? roots : itemOf(file.scenes, std::max(file.defaultScene, 0)).nodes);
    std::vector<std::tuple<int, glm::mat4, int>> drawn;
    for (const auto& [node, matrix, parent] : placed) {
        const int part = builder.addPart(partNameOf(file, file.nodes[node]), parent);
        if (file.nodes[node].mesh >= 0)
            drawn.emplace_back(node, matrix, part);
    }
    for (const auto& [node, matrix, part] : drawn) {
        for (const tinygltf::Primitive& primitive :
             itemOf(file.meshes, file.nodes[node].mesh).primitives) {
            builder.count(static_cast<qint64>(
                std::min<std::size_t>(gltfTriangleCount(file, primitive), INT_MAX)));
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES)
                builder.omit(Omission::LinesAndPoints);
            // tinygltf passes over Draco data that it can't decode.
            if (primitive.extensions.contains("KHR_draco_mesh_compression") &&
                std::ranges::any_of(primitive.attributes, [&](const auto& each) {
                    return each.first == "POSITION" &&
                           itemOf(file.accessors, each.second).bufferView < 0;
                }))
                throw Error(Tr::tr("its Draco data can't be decoded"));
        }
    }

    std::map<int, GltfMaterial> materials;
    for (const auto& [node, matrix, part] : drawn) {
        const GltfPose pose = poseOf(file, file.nodes[node], world);
        for (const tinygltf::Primitive& primitive : file.meshes[file.nodes[node].mesh].primitives) {
            if (!materials.contains(primitive.material)) {
                GltfMaterial& read = materials[primitive.material] =
                    readGltfMaterial(file, primitive.material, builder);
                if (primitive.material >= 0)
                    read.material.name = itemOf(file.materials, primitive.material).name.c_str();
            }
            const auto& [material, uvSet] = materials.at(primitive.material);
            // Only its joints place a skinned mesh.
            const bool isSkinned =
                !pose.joints.empty() && primitive.attributes.contains("JOINTS_0");
            LooseMesh mesh = readGltfPrimitive(file, primitive, pose, uvSet);
            if (mesh.indices.size() < 3 * gltfTriangleCount(file, primitive))
                builder.omit(Omission::BadFaces);
            builder.add(std::move(mesh), isSkinned ? glm::mat4(1) : matrix, material, part);
        }
    }
}

} // namespace

void readGltf(ModelBuilder& builder)
{
    tinygltf::Model file;
    const QString refusal = parseGltf(file, builder);
    checkExtensions(file, builder);
    if (!refusal.isEmpty()) {
        // Assimp reads glTF 1.0, and forgives some faults. Graphs have been saved with such files.
        try {
            readWithAssimp(builder);
        } catch (const Error&) {
            throw Error(refusal);
        }
        builder.note(
            Tr::tr("Only its shapes, colours and base textures are read, as %1.").arg(refusal));
        return;
    }
    for (const auto& [has, omission] : {std::pair(!file.animations.empty(), Omission::Animation),
                                        {!file.cameras.empty(), Omission::Cameras},
                                        {file.scenes.size() > 1, Omission::OtherScenes}}) {
        if (has)
            builder.omit(omission);
    }
    addScene(file, builder);
}

} // namespace frisket

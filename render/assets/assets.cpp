#include "assets/assets.h"

#include "assets/images.h"
#include "assets/model_process.h"
#include "assets/vertex_arrays.h"
#include "frame/budget.h"

#include <runtime/shapes.h>
#include <runtime/weld.h>

#include <set>

namespace frisket {

const Model& Assets::model(const MeshSource& source)
{
    const Model& whole = wholeModel(source);
    if (source.parts.empty())
        return whole;
    const auto [entry, isNew] = m_excerpts.try_emplace({source.kind, source.name, source.parts});
    if (isNew)
        entry->second = partsOf(whole, source.parts);
    return entry->second;
}

const Model& Assets::wholeModel(const MeshSource& source)
{
    static const std::map<QString, fx::MeshData (*)()> shapes{
        {"plane", fx::plane},   {"cube", fx::cube},         {"sphere", fx::sphere},
        {"torus", fx::torus},   {"cylinder", fx::cylinder}, {"cone", fx::cone},
        {"square", fx::square}, {"disc", fx::disc},         {"screenSquare", fx::screenSquare}};
    static const Model pending;
    if (const auto found = m_models.find(source.key()); found != m_models.end())
        return found->second;
    if (source.isFile() && builtInModels().contains(source.name))
        return m_models[source.key()] = readMeshFile(source.kind, source.name);
    if (source.isFile() && m_reading == Models::Supplied)
        return pending;
    if (source.isFile())
        return m_models[source.key()] = readMeshFile(source.kind, m_folder.filePath(source.name));
    return m_models[source.key()] = {{{std::make_shared<fx::MeshData>(
               source.data ? fx::withWeldedNormals(*source.data) : shapes.at(source.name)())}}};
}

const Image& Assets::image(const QString& name)
{
    Image& image = m_images[name];
    if (std::exchange(image.isCurrent, true))
        return image;
    image.fault.clear();
    try {
        image.data =
            std::make_shared<fx::ImageData>(name == "checker" ? fx::checker()
                                            : name == "noise" ? fx::noise()
                                                              : readImage(m_folder.filePath(name)));
    } catch (const Error& error) {
        image.fault = error.message();
        if (!image.data)
            image.data = std::make_shared<fx::ImageData>(placeholderImage());
    }
    return image;
}

std::vector<Piece> Assets::pieces(const Part& part)
{
    std::vector<Piece> result = model(part.mesh).pieces;
    if (part.volume) // Lines and points cast no shadow.
        std::erase_if(result, [](const Piece& piece) { return piece.mesh->corners != 3; });
    for (std::size_t i = 0; !part.texture.isEmpty() && i < result.size(); ++i)
        result[i].image = image(part.texture).data;
    return result;
}

std::vector<Piece> Assets::pieces(const FlatPart& part, const ShaderState& shading)
{
    std::vector<Piece> result = pieces(*part.part);
    for (std::size_t i = 0; part.part->volume && i < result.size(); ++i)
        result[i] = {volume(result[i].mesh, part, shading)};
    return result;
}

Assets::MeshPointer Assets::volume(const MeshPointer& mesh, const FlatPart& part,
                                   const ShaderState& shading)
{
    return m_volumes.try_emplace(mesh, *mesh)
        .first->second.volume(shading.model * part.placement,
                              shading.lightPosition(part.volumeLight), part.part->volume->capped,
                              part.volumeLength, [](fx::MeshData made) -> MeshPointer {
                                  return std::make_shared<fx::MeshData>(std::move(made));
                              });
}

std::vector<Error> Assets::faults(const Frame& frame)
{
    std::vector<Error> found;
    for (const Drawable& drawable : frame.drawables) {
        for (const Part& part : drawable.parts) {
            for (const QString& fault :
                 {model(part.mesh).fault,
                  part.texture.isEmpty() ? QString() : image(part.texture).fault}) {
                if (!fault.isEmpty())
                    found.emplace_back(fault, frame.id(part.node));
            }
        }
    }
    for (const ImageSource& source : frame.images) {
        if (const QString& fault = image(source.name).fault; !fault.isEmpty())
            found.emplace_back(fault, frame.id(source.node));
    }
    return found;
}

void Assets::require(const Frame& frame)
{
    if (const std::vector<Error> found = faults(frame); !found.empty())
        refuse(found.front().node(), found.front().message());
}

void Assets::sweep(const Frame& frame)
{
    std::set<QString> used;
    std::set<QStringList> chosen;
    for (const Drawable& drawable : frame.drawables) {
        for (const Part& part : drawable.parts) {
            used.insert(part.mesh.name);
            chosen.insert(part.mesh.parts);
        }
    }
    std::erase_if(m_excerpts, [&](const auto& entry) {
        return !chosen.contains(std::get<QStringList>(entry.first));
    });
    std::erase_if(m_models, [&](const auto& entry) {
        return entry.first.first == MeshSource::Kind::Inline && !used.contains(entry.first.second);
    });
    std::erase_if(m_volumes, [](const auto& entry) { return entry.first.expired(); });
    for (auto& [mesh, volumes] : m_volumes)
        volumes.sweep();
}

Model readMeshFile(MeshSource::Kind kind, const QString& path, const Stop& stop)
{
    return kind == MeshSource::Kind::Arrays
               ? readVertexArrays(path)
               : readModel(path, kind == MeshSource::Kind::FittedFile, stop);
}

bool isBuiltInImage(const QString& name)
{
    return name == "checker" || name == "noise";
}

} // namespace frisket

#include "geometry/assets.h"

#include "base/error.h"
#include "base/tr.h"
#include "frame/frame.h"
#include "geometry/images.h"

#include <runtime/shapes.h>

namespace frisket {

const Asset<fx::MeshData>& Assets::mesh(const QString& shape)
{
    static const std::map<QString, fx::MeshData (*)()> shapes{
        {"plane", fx::plane}, {"cube", fx::cube},         {"sphere", fx::sphere},
        {"torus", fx::torus}, {"cylinder", fx::cylinder}, {"cone", fx::cone}};
    Asset<fx::MeshData>& asset = m_meshes[shape];
    if (!asset.data)
        asset.data = std::make_shared<fx::MeshData>(shapes.at(shape)());
    return asset;
}

const Asset<fx::ImageData>& Assets::image(const QString& name)
{
    Asset<fx::ImageData>& asset = m_images[name];
    if (asset.data)
        return asset;
    try {
        asset.data = std::make_shared<fx::ImageData>(
            name == "checker" ? fx::checker() : readImage(m_folder.filePath(name)));
    } catch (const Error& error) {
        asset = {std::make_shared<fx::ImageData>(placeholderImage()), error.message()};
    }
    return asset;
}

std::vector<Error> Assets::faults(const Frame& frame)
{
    std::vector<Error> found;
    for (const Drawable& drawable : frame.drawables) {
        for (const Part& part : drawable.parts) {
            if (!part.texture.isEmpty() && !image(part.texture).fault.isEmpty())
                found.emplace_back(image(part.texture).fault, frame.id(part.node));
        }
    }
    return found;
}

void Assets::require(const Frame& frame)
{
    if (const std::vector<Error> found = faults(frame); !found.empty())
        throw Error(Tr::tr("node \"%1\": %2").arg(found.front().node(), found.front().message()),
                    found.front().node());
}

} // namespace frisket

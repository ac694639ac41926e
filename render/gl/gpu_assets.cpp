#include "gl/gpu_assets.h"

namespace frisket {

template <class Data, class Object>
const Object& GpuAssets::upload(Cache<Data, Object>& cache, const std::shared_ptr<const Data>& data)
{
    const auto [entry, isNew] = cache.try_emplace(data, *data);
    m_uploads += isNew ? 1 : 0;
    return entry->second;
}

GpuDraw GpuAssets::resolve(const FlatPart& part, Assets& assets)
{
    const QString& texture = part.part->texture;
    return {&upload(m_meshes, assets.mesh(part.part->shape).data),
            part.placement,
            {part.color, part.specular,
             texture.isEmpty() ? nullptr : &upload(m_textures, assets.image(texture).data)}};
}

void GpuAssets::collect()
{
    const auto gone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(m_meshes, gone);
    std::erase_if(m_textures, gone);
}

} // namespace frisket

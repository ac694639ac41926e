#include "assets/model.h"

#include "base/tr.h"

#include <set>

namespace frisket {
namespace {

/// The regions that `isWanted`, with only the vertices that they use.
template <class Wanted>
Piece cutDown(const Piece& whole, Wanted isWanted)
{
    constexpr std::uint32_t unused = ~0U;
    fx::MeshData mesh;
    std::vector<Region> regions;
    std::vector<std::uint32_t> moved(whole.mesh->vertices.size(), unused);
    auto next = whole.mesh->indices.begin();
    for (const Region& region : *whole.regions) {
        const auto first = std::exchange(next, next + std::ptrdiff_t{3} * region.count);
        if (!isWanted(region))
            continue;
        regions.push_back(region);
        for (auto index = first; index != next; ++index) {
            if (moved[*index] == unused) {
                moved[*index] = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(whole.mesh->vertices[*index]);
            }
            mesh.indices.push_back(moved[*index]);
        }
    }
    return {std::make_shared<fx::MeshData>(std::move(mesh)), whole.image, whole.blends,
            std::make_shared<std::vector<Region>>(std::move(regions))};
}

} // namespace

const Region* Piece::regionOf(int triangle) const
{
    for (std::size_t i = 0; regions && i < regions->size(); ++i) {
        triangle -= (*regions)[i].count;
        if (triangle < 0)
            return &(*regions)[i];
    }
    return nullptr;
}

Model partsOf(const Model& whole, const QStringList& names)
{
    if (whole.parts.empty()) // It couldn't be read.
        return whole;
    const std::set<QString> asked(names.begin(), names.end());
    std::set<QString> missing = asked;
    std::set<QString> chosen;
    for (const ModelPart& part : whole.parts) {
        if (asked.contains(part.name) || asked.contains(part.given) ||
            (part.parent >= 0 && chosen.contains(whole.parts[part.parent].name)))
            chosen.insert(part.name);
        missing.erase(part.name);
        missing.erase(part.given);
    }
    Model model = whole;
    for (Piece& piece : model.pieces) {
        piece = cutDown(piece, [&](const Region& region) {
            missing.erase(region.material);
            return chosen.contains(region.part) || asked.contains(region.material);
        });
    }
    std::erase_if(model.pieces, [](const Piece& piece) { return piece.regions->empty(); });
    if (!missing.empty()) {
        QStringList known;
        for (const ModelPart& part : whole.parts)
            known << part.name;
        constexpr int mostNamed = 20;
        model.fault =
            Tr::tr("%1 has no part or material named \"%2\"; its parts are %3")
                .arg(whole.files.front(), *missing.begin(),
                     known.mid(0, mostNamed).join(", ") + (known.size() > mostNamed ? "…" : ""));
    }
    return model;
}

} // namespace frisket

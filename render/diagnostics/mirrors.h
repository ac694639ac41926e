#pragma once

#include "frame/flatten.h"
#include "geometry/assets.h"

#include <set>

namespace frisket {

/// Tells a frame's reflections from objects that are only flipped, and finds their mirrors.
class Mirrors {
public:
    Mirrors(const std::vector<FlatStep>& steps, Assets& assets);

    /// The plane that the pass is mirrored in, if it shows a reflection. All zeros means that its
    /// transforms do more than reflect, so that the plane is unknown.
    [[nodiscard]] std::optional<glm::vec4> planeOf(const FlatStep& step);
    /// Whether one of the pass's triangles lies in the plane.
    [[nodiscard]] bool liesIn(const FlatStep& step, const glm::vec4& plane) const;

private:
    [[nodiscard]] bool hasSurfaceIn(const glm::vec4& plane);

    Assets& m_assets;
    std::set<int> m_drawnUnmirrored;
    std::vector<const FlatStep*> m_surfaces; ///< Passes that mark or blend, as a mirror's does.
    std::map<std::array<float, 4>, bool> m_known;
};

} // namespace frisket

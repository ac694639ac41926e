#include "viewport/navigation.h"

#include <runtime/pass.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace frisket {
namespace {

Camera rounded(Camera camera)
{
    const double distance = glm::distance(camera.eye, camera.target);
    const double scale = std::pow(10.0, 4 - std::floor(std::log10(distance)));
    camera.eye = glm::round(camera.eye * scale) / scale;
    camera.target = glm::round(camera.target * scale) / scale;
    return camera;
}

} // namespace

Camera orbited(Camera camera, QPointF drag)
{
    constexpr double radiansPerPixel = 0.008;
    constexpr double steepest = 1.56; // Short of the pole, where up would flip.
    const glm::dvec3 arm = camera.eye - camera.target;
    const double distance = glm::length(arm);
    const double yaw = std::atan2(arm.x, arm.z) - drag.x() * radiansPerPixel;
    const double pitch =
        std::clamp(std::asin(arm.y / distance) + drag.y() * radiansPerPixel, -steepest, steepest);
    camera.eye =
        camera.target + distance * glm::dvec3(std::cos(pitch) * std::sin(yaw), std::sin(pitch),
                                              std::cos(pitch) * std::cos(yaw));
    return rounded(camera);
}

Camera panned(Camera camera, QPointF drag, double viewHeight)
{
    const double perPixel = 2 * glm::distance(camera.eye, camera.target) *
                            std::tan(glm::radians(camera.fov) / 2) / viewHeight;
    const glm::dmat3 toView(glm::mat3(fx::lookAt(camera.eye, camera.target)));
    const glm::dvec3 shift = glm::dvec3(-drag.x(), drag.y(), 0) * toView * perPixel;
    camera.eye += shift;
    camera.target += shift;
    return rounded(camera);
}

Camera dollied(Camera camera, double notches)
{
    const glm::dvec3 arm = camera.eye - camera.target;
    const double distance = std::clamp(glm::length(arm) * std::pow(0.88, notches), 1e-2, 1e6);
    camera.eye = camera.target + glm::normalize(arm) * distance;
    return rounded(camera);
}

} // namespace frisket

#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <optional>
#include <vector>

namespace fx {

inline constexpr int maxLights = 8;
inline constexpr int maxClipPlanes = 6;

struct Light {
    glm::vec4 position{3, 5, 2, 0}; ///< With w = 0, the direction towards the light.
    glm::vec3 color{0.8F};
};

/// What a pass asks of the shaders: the state that core GL no longer keeps. The methods act as
/// their fixed-function namesakes do, so their order matters.
struct Pass {
    glm::mat4 projection{1};
    glm::mat4 view{1};
    glm::mat4 model{1};                ///< Goes in front of each object's own matrix.
    std::vector<glm::vec4> clipPlanes; ///< In the world. A point p stays if dot(plane, p) >= 0.
    std::vector<Light> lights;
    glm::mat4 lightTransform{1};    ///< Takes `lights` into the world.
    std::optional<glm::vec4> color; ///< Replaces each object's colour.
    bool lighting = true;
    bool texture = true;
    bool twoSided = false;
    double time = 0; ///< In seconds.

    void scale(const glm::vec3& factor);
    void translate(const glm::vec3& offset);
    void rotate(float degrees, const glm::vec3& axis);
    /// Adds a plane, fixed in the space of the transforms so far, as glClipPlane does.
    void clip(const glm::vec4& equation);
    void dropClipPlanes() { clipPlanes.clear(); }
    /// Puts the lights under the transforms so far, as glLightfv(GL_POSITION) does.
    void placeLights() { lightTransform = model; }
    void setColor(const glm::vec4& rgba) { color = rgba; }
    void setLighting(bool on) { lighting = on; }
    void setTexturing(bool on) { texture = on; }
    void setTwoSided(bool on) { twoSided = on; }
};

/// A view with +Y up; with -Z up when it looks straight along Y.
[[nodiscard]] glm::mat4 lookAt(const glm::vec3& eye, const glm::vec3& target);

/// A projection from a vertical field of view in degrees.
[[nodiscard]] glm::mat4 perspective(float fov, float aspect, float zNear, float zFar);

/// An object's matrix: scaled, turned about X, then Y, then Z (in degrees), and moved.
[[nodiscard]] glm::mat4 place(const glm::vec3& position, const glm::vec3& rotation,
                              const glm::vec3& size);

/// The inverse transpose up to a positive factor. Unlike it, this exists for a flattened object.
[[nodiscard]] glm::mat3 normalMatrix(const glm::mat4& model);

} // namespace fx

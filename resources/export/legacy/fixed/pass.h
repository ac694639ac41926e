// What a pass can ask for that fixed-function GL has no call for. Like GL, it is one global state.
#pragma once

#include "runtime/matrices.h"

#include <array>
#include <optional>

namespace fx {

struct Pass {
    std::optional<glm::vec4> color; ///< Replaces each object's colour.
    float growth = 0;               ///< How far each surface moves outwards.
    int clipPlanes = 0;             ///< How many are in use, where a loop adds them.
    int lightCount = 0;
    glm::mat4 view{1};
    glm::mat4 projection{1};
    glm::mat4 lightSpace{1}; ///< The modelview matrix that the lights were placed under.
    std::array<std::optional<glm::vec4>, 8> movedLights;
};

[[nodiscard]] Pass& pass();
[[nodiscard]] glm::mat4 modelview();
/// Of the viewport, in pixels.
[[nodiscard]] double width();
[[nodiscard]] double height();
/// In eye space. A light that doesn't exist is straight overhead.
[[nodiscard]] glm::vec4 lightPosition(int index);

/// Takes GL's matrices as the camera's, and the lights that are enabled as the scene's.
void beginEffect();
/// These keep the Pass and the projection, as glPushMatrix and glPopMatrix keep the modelview.
void pushPass();
void popPass();
/// Throws std::runtime_error if the driver lacks it.
void requireExtension(const char* name);

void setColor(const glm::vec4& rgba);
void grow(float distance);
/// As glRotatef, but an axis of no length turns nothing.
void rotate(float degrees, const glm::vec3& axis);
/// As glAlphaFunc, which compares 8-bit values, even on a driver that compares floats. There, only
/// GL_EQUAL and GL_NOTEQUAL still differ.
void alphaFunc(unsigned func, float ref);
void reflect(const glm::vec4& plane);
/// Flattens onto a plane, along the rays of one of the lights.
void projectShadow(const glm::vec4& plane, int light);

/// A bit for each light that shines.
void useLights(unsigned mask);
void useLight(int index);
/// Moves a light within the space that the lights were placed in.
void setLight(int index, const glm::vec4& position, const glm::vec3& rgb);
/// Follows the scene's placing of its lights, to place those that setLight moved.
void placeMovedLights();

/// These two keep the lights and the clip planes where they are in the world.
void setView(const glm::vec3& eye, const glm::vec3& target);
void moveView(const glm::vec3& offset, const glm::vec3& rotation);
void setPerspective(float fov, float zNear, float zFar);
void setOrthographic(float size, float zNear, float zFar);
void setViewVolume(const glm::vec4& box, float zNear, float zFar, bool foreshortens);
/// Magnifies the picture about a point of it, which runs from -1 to 1 each way.
void zoom(float factor, float x, float y);

/// What is drawn between these is fixed to the screen: unlit, unclipped and unmoved. The screen
/// runs from -1 to 1 each way; if `square`, only upwards, with the same unit across.
void beginScreen(bool square);
void endScreen();

} // namespace fx

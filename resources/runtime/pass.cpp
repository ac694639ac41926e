#include "pass.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace fx {

void Pass::scale(const glm::vec3& factor)
{
    model = glm::scale(model, factor);
}

void Pass::translate(const glm::vec3& offset)
{
    model = glm::translate(model, offset);
}

void Pass::rotate(float degrees, const glm::vec3& axis)
{
    if (glm::length(axis) > 0)
        model = glm::rotate(model, glm::radians(degrees), axis);
}

void Pass::multiply(const glm::vec4& x, const glm::vec4& y, const glm::vec4& z, const glm::vec4& w)
{
    model *= glm::transpose(glm::mat4(x, y, z, w));
}

void Pass::reflect(const glm::vec4& plane)
{
    const glm::vec4 normal(glm::vec3(plane), 0);
    if (const float square = glm::dot(normal, normal); square > 0)
        model *= glm::mat4(1) - glm::outerProduct(normal, plane) * (2 / square);
}

void Pass::projectShadow(const glm::vec4& plane, int index)
{
    // Dividing by the light's height over the plane keeps w positive, whichever way it faces.
    const glm::vec4 light = glm::inverse(model) * lightPosition(index);
    const float height = glm::dot(plane, light);
    model *= std::abs(height) > 0 ? glm::mat4(1) - glm::outerProduct(light, plane) / height
                                  : glm::mat4(0);
}

void Pass::setLight(int index, const glm::vec4& position, const glm::vec3& rgb)
{
    if (index >= 0 && index < std::ssize(lights))
        lights[index] = {position, rgb};
}

void Pass::setAlphaTest(Comparison func, float ref)
{
    alphaFunc = func;
    alphaRef = ref;
}

void Pass::setView(const glm::vec3& eye, const glm::vec3& target)
{
    view = lookAt(eye, target);
}

void Pass::moveView(const glm::vec3& offset, const glm::vec3& rotation)
{
    view *= glm::inverse(place(offset, rotation, glm::vec3(1)));
}

void Pass::setPerspective(float fov, float zNear, float zFar)
{
    projection = perspective(fov, viewport.x / viewport.y, zNear, zFar);
}

void Pass::setOrthographic(float height, float zNear, float zFar)
{
    const float width = height * viewport.x / viewport.y;
    projection = glm::ortho(-width / 2, width / 2, -height / 2, height / 2, zNear, zFar);
}

void Pass::zoom(float factor, float x, float y)
{
    projection =
        place(glm::vec3(x, y, 0) * (1 - factor), glm::vec3(0), {factor, factor, 1}) * projection;
}

glm::vec4 Pass::lightPosition(int index) const
{
    if (index < 0 || index >= std::ssize(lights))
        return {0, 1, 0, 0};
    const glm::vec4 position = lightTransform * lights[index].position;
    return position.w == 0 ? position : position / position.w;
}

Pass Pass::onScreen(bool square) const
{
    Pass flat = *this;
    flat.projection = glm::scale(glm::mat4(1), {square ? viewport.y / viewport.x : 1, 1, 1});
    flat.view = flat.model = glm::mat4(1);
    flat.lighting = false;
    flat.growth = 0;
    flat.dropClipPlanes();
    return flat;
}

void Pass::clip(const glm::vec4& equation)
{
    clipPlanes.push_back(equation * glm::inverse(model));
}

glm::mat4 lookAt(const glm::vec3& eye, const glm::vec3& target)
{
    const bool vertical = eye.x == target.x && eye.z == target.z;
    return glm::lookAt(eye, target, vertical ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0));
}

glm::mat4 perspective(float fov, float aspect, float zNear, float zFar)
{
    return glm::perspective(glm::radians(fov), aspect, zNear, zFar);
}

glm::mat4 place(const glm::vec3& position, const glm::vec3& rotation, const glm::vec3& size)
{
    glm::mat4 matrix = glm::translate(glm::mat4(1), position);
    matrix = glm::rotate(matrix, glm::radians(rotation.z), {0, 0, 1});
    matrix = glm::rotate(matrix, glm::radians(rotation.y), {0, 1, 0});
    matrix = glm::rotate(matrix, glm::radians(rotation.x), {1, 0, 0});
    return glm::scale(matrix, size);
}

glm::mat4 onPlane(const glm::vec4& plane, const glm::vec3& centre, const glm::vec3& size)
{
    const glm::vec4 unit = plane / glm::length(glm::vec3(plane));
    const glm::vec3 normal(unit);
    glm::mat4 matrix = glm::transpose(lookAt(glm::vec3(0), -normal));
    matrix[3] = glm::vec4(centre - normal * glm::dot(unit, glm::vec4(centre, 1)), 1);
    return glm::scale(matrix, size);
}

glm::mat3 normalMatrix(const glm::mat4& model)
{
    const glm::mat3 m(model);
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]),
                              glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

} // namespace fx

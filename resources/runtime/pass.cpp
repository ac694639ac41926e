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

glm::mat3 normalMatrix(const glm::mat4& model)
{
    const glm::mat3 m(model);
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]),
                              glm::cross(m[0], m[1]));
    return glm::determinant(m) < 0 ? -cofactors : cofactors;
}

} // namespace fx

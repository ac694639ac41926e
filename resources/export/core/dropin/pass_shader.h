// GLSL that applies an fx::Pass, for a renderer of your own. The demo doesn't use it.
//
// Put each snippet after the #version line (330 or later) of your shader:
//
//     void main() { fxPlace(position, normal); }                // vertex
//     void main() { fragColor = fxShade(color, vec4(1.0)); }    // fragment
//
// Then, in a callback, use your program and call fx::setUniforms before each draw.
#pragma once

#include "runtime/pass.h"

namespace fx {

/// fxPlace sets gl_Position and the clip distances. `growth` is the way that a vertex moves when
/// the pass grows its geometry. The normal will do for a smooth surface, but splits corners.
inline constexpr const char* passVertexGlsl = R"glsl(
uniform mat4 fxModel;
uniform mat4 fxViewProjection;
uniform mat3 fxNormalMatrix;
uniform vec4 fxClipPlanes[6];
uniform float fxGrowth;
out vec3 fxPosition;
out vec3 fxNormal;
invariant gl_Position;

vec3 fxUnit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-30)); }

void fxPlace(vec3 position, vec3 normal, vec3 growth)
{
    vec4 world = fxModel * vec4(position, 1.0);
    world.xyz += fxGrowth * world.w * length(growth) * fxUnit(fxNormalMatrix * growth);
    gl_Position = fxViewProjection * world;
    gl_ClipDistance[0] = dot(fxClipPlanes[0], world);
    gl_ClipDistance[1] = dot(fxClipPlanes[1], world);
    gl_ClipDistance[2] = dot(fxClipPlanes[2], world);
    gl_ClipDistance[3] = dot(fxClipPlanes[3], world);
    gl_ClipDistance[4] = dot(fxClipPlanes[4], world);
    gl_ClipDistance[5] = dot(fxClipPlanes[5], world);
    fxPosition = world.xyz / world.w;
    fxNormal = fxUnit(fxNormalMatrix * normal);
}

void fxPlace(vec3 position, vec3 normal) { fxPlace(position, normal, normal); }
)glsl";

/// fxShade takes the object's own colour and its texel, and gives the fragment's colour: lit
/// without highlights, or as the pass replaces it. It discards what fails the alpha test.
inline constexpr const char* passFragmentGlsl = R"glsl(
uniform vec4 fxColor;
uniform bool fxReplacesColor;
uniform bool fxTexturing;
uniform bool fxTwoSided;
uniform vec3 fxAmbient;
uniform int fxLightCount;
uniform vec4 fxLightPositions[8];
uniform vec3 fxLightColors[8];
uniform int fxAlphaFunc;
uniform float fxAlphaRef;
in vec3 fxPosition;
in vec3 fxNormal;

vec4 fxShade(vec4 own, vec4 texel)
{
    vec3 normal = normalize(fxTwoSided && !gl_FrontFacing ? -fxNormal : fxNormal);
    vec3 light = fxAmbient;
    for (int i = 0; i < fxLightCount; ++i) {
        vec3 toLight = normalize(fxLightPositions[i].xyz - fxPosition * fxLightPositions[i].w);
        light += fxLightColors[i] * max(dot(normal, toLight), 0.0);
    }
    vec4 color = clamp((fxReplacesColor ? fxColor : own) * vec4(light, 1.0), 0.0, 1.0);
    if (fxTexturing)
        color *= texel;
    float excess = roundEven(color.a * 255.0) - roundEven(fxAlphaRef * 255.0);
    if ((fxAlphaFunc & (excess < 0.0 ? 1 : excess == 0.0 ? 2 : 4)) == 0)
        discard;
    return color;
}
)glsl";

/// Sets the snippets' uniforms in `program`, which is in use, for an object at `placement`.
void setUniforms(unsigned program, const Pass& pass, const glm::mat4& placement);

} // namespace fx

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;
layout(location = 3) in vec4 aColor;
layout(location = 4) in vec3 aGrow;

uniform mat4 uModel;
uniform mat4 uViewProjection;
uniform mat3 uNormalMatrix;
uniform vec4 uClipPlanes[6];
uniform vec4 uColor;
uniform float uOwnColors; // 0 when the pass replaces the colour.
uniform float uGrow;

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;

// Passes that draw one object with different shaders must agree on its depth.
invariant gl_Position;

#if CUSTOM_VERTEX
uniform float time;
uniform vec4 value;
vec3 offset(vec3 position, vec3 normal, vec2 uv);
#endif

vec3 unit(vec3 v)
{
    return v * inversesqrt(max(dot(v, v), 1e-30));
}

// The object's size must not stretch the distance. A smooth surface moves along its normal; at a
// corner aGrow is longer than 1, and only turns with the object.
vec3 growth()
{
    mat3 turn = mat3(unit(uModel[0].xyz), unit(uModel[1].xyz), unit(uModel[2].xyz));
    return dot(aGrow, aGrow) > 1.1 ? turn * aGrow : unit(uNormalMatrix * aGrow);
}

void main()
{
    vNormal = unit(uNormalMatrix * aNormal);
    vec4 world = uModel * vec4(aPosition, 1.0);
    world.xyz += uGrow * world.w * growth();
#if CUSTOM_VERTEX
    world.xyz += world.w * offset(world.xyz / world.w, vNormal, aUv);
#endif
    gl_Position = uViewProjection * world;
    gl_ClipDistance[0] = dot(uClipPlanes[0], world);
    gl_ClipDistance[1] = dot(uClipPlanes[1], world);
    gl_ClipDistance[2] = dot(uClipPlanes[2], world);
    gl_ClipDistance[3] = dot(uClipPlanes[3], world);
    gl_ClipDistance[4] = dot(uClipPlanes[4], world);
    gl_ClipDistance[5] = dot(uClipPlanes[5], world);
    vPosition = world.xyz / world.w;
    vUv = aUv;
    vColor = uColor * mix(vec4(1.0), aColor, uOwnColors);
}

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec2 aUv;

uniform mat4 uModel;
uniform mat4 uViewProjection;
uniform mat3 uNormalMatrix;
uniform vec4 uClipPlanes[6];

out vec3 vPosition;
out vec3 vNormal;
out vec2 vUv;

// Passes that draw one object with different shaders must agree on its depth.
invariant gl_Position;

void main()
{
    vec4 world = uModel * vec4(aPosition, 1.0);
    gl_Position = uViewProjection * world;
    gl_ClipDistance[0] = dot(uClipPlanes[0], world);
    gl_ClipDistance[1] = dot(uClipPlanes[1], world);
    gl_ClipDistance[2] = dot(uClipPlanes[2], world);
    gl_ClipDistance[3] = dot(uClipPlanes[3], world);
    gl_ClipDistance[4] = dot(uClipPlanes[4], world);
    gl_ClipDistance[5] = dot(uClipPlanes[5], world);
    vPosition = world.xyz / world.w;
    vec3 normal = uNormalMatrix * aNormal;
    vNormal = normal / max(length(normal), 1e-30);
    vUv = aUv;
}

// Moves each vertex, in the world.
// The uniforms time and value are there to use.
vec3 offset(vec3 position, vec3 normal, vec2 uv)
{
    return vec3(0.0);
}

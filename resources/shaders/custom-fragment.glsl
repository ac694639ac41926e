// The fragment's colour, from its lit and textured one. It may discard.
vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv)
{
    return color;
}

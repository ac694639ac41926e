// Gets the lit, textured colour. May discard.
vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv)
{
    return color;
}

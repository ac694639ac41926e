// Shows a texture pixel for pixel, opaque whatever its alpha.
uniform sampler2D uTexture;
uniform int uFlipRow; // The last row, to turn the texture over, or 0.
out vec4 fragColor;

void main()
{
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    fragColor = vec4(texelFetch(uTexture, ivec2(pixel.x, abs(uFlipRow - pixel.y)), 0).rgb, 1.0);
}

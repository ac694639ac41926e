// Shows a texture pixel for pixel, opaque whatever its alpha.
uniform sampler2D uTexture;
out vec4 fragColor;

void main()
{
    fragColor = vec4(texelFetch(uTexture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}

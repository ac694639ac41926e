#if CLIP_BY_DISCARD
in float vClip[6];
#endif
out vec4 fragColor;

void main()
{
    fragColor = surface();
#if CLIP_BY_DISCARD
    // After the texture is read, which needs the neighbouring fragments.
    if (min(min(min(vClip[0], vClip[1]), min(vClip[2], vClip[3])), min(vClip[4], vClip[5])) < 0.0)
        discard;
#endif
}

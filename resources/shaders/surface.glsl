// Defined in front of this: LIGHTS (-1 is unlit), PLAIN (lit on one side, and of one colour),
// SPECULAR, TEXTURED, ALPHA_TEST and CUSTOM_FRAGMENT.
in vec3 vPosition;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;

uniform sampler2D uTexture;
uniform vec4 uColor;
uniform vec3 uAmbient;
uniform int uAlphaFunc;
uniform float uAlphaRef;

#if CUSTOM_FRAGMENT
uniform float time;
uniform vec4 value;
vec4 shade(vec4 color, vec3 position, vec3 normal, vec2 uv);
#endif

#if LIGHTS > 0
uniform vec4 uLightPositions[LIGHTS];
uniform vec3 uLightColors[LIGHTS];
uniform float uBackSign;
uniform float uSpecular;
uniform vec3 uEye;

vec3 unit(vec3 v)
{
    return v * inversesqrt(dot(v, v) + 1e-30);
}
#endif

vec3 lit(vec3 color)
{
    vec3 diffuse = uAmbient;
    vec3 specular = vec3(0.0);
#if LIGHTS > 0
    vec3 normal = unit(vNormal);
#if !PLAIN
    normal *= gl_FrontFacing ? 1.0 : uBackSign;
#endif
    for (int i = 0; i < LIGHTS; ++i) {
        vec3 toLight = unit(uLightPositions[i].xyz - vPosition * uLightPositions[i].w);
        float facing = max(dot(normal, toLight), 0.0);
        diffuse += uLightColors[i] * facing;
#if SPECULAR
        float shine = max(dot(normal, unit(toLight + unit(uEye - vPosition))), 0.0);
        specular += uLightColors[i] * (facing > 0.0 ? uSpecular * pow(shine, 48.0) : 0.0);
#endif
    }
#endif
    return color * diffuse + specular;
}

vec4 surface()
{
#if PLAIN
    vec4 color = uColor;
#else
    vec4 color = vColor;
#endif
#if LIGHTS >= 0
    color.rgb = lit(color.rgb);
#endif
    color = clamp(color, 0.0, 1.0);
#if TEXTURED
    color *= texture(uTexture, vUv);
#endif
#if CUSTOM_FRAGMENT
    color = clamp(shade(color, vPosition, normalize(vNormal), vUv), 0.0, 1.0);
#endif
#if ALPHA_TEST
    // GL compares the two as 8-bit values. The low three bits of its comparisons say whether less,
    // equal and greater pass.
    float excess = roundEven(color.a * 255.0) - roundEven(uAlphaRef * 255.0);
    if ((uAlphaFunc & (excess < 0.0 ? 1 : excess == 0.0 ? 2 : 4)) == 0)
        discard;
#endif
    return color;
}

// Sprites and the HUD.

uniform sampler2D sprites;
uniform float cutoff;

in vec2 uv;
flat in vec4 dye;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    vec4 texel = texture(sprites, uv);
    // Whatever is blue takes the accent's hue, which gives each player shoes of their own.
    float blueness = clamp(5.0 * (texel.b - max(texel.r, texel.g)), 0.0, 1.0);
    vec3 dyed = mix(vec3(texel.r), vec3(texel.b), dye.rgb);
    texel.rgb = mix(texel.rgb, dyed, blueness * dye.a);
    pixel = texel * light + vec4(haze, 0.0);
    if (pixel.a <= cutoff) {
        discard;
    }
}

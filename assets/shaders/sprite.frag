#version 330 core
// Sprites, shadows and the HUD.

uniform sampler2D sprites;
uniform float cutoff;

in vec2 uv;
flat in vec3 blue_shift;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    vec4 texel = texture(sprites, uv);
    // Whatever is pure blue takes the accent, which gives each player shoes of their own.
    texel.rgb += blue_shift * max(texel.b - max(texel.r, texel.g), 0.0);
    pixel = texel * light + vec4(haze, 0.0);
    if (pixel.a <= cutoff) {
        discard;
    }
}

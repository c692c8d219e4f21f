// Blocks that have holes, or are translucent.

uniform sampler2DArray blocks;
uniform float cutoff;

in vec2 uv;
flat in float layer;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    pixel = texture(blocks, vec3(uv, layer)) * light + vec4(haze, 0.0);
    if (pixel.a <= cutoff) {
        discard;
    }
}

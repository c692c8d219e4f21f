// Opaque blocks, which are most of the screen.

uniform sampler2DArray blocks;

in vec2 uv;
flat in float layer;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    pixel = vec4(texture(blocks, vec3(uv, layer)).rgb * light.rgb + haze, 1.0);
}

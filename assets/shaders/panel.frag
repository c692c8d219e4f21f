// The HUD's panels and lines: a disc whose radius is 1 in `uv`, with an edge one pixel wide.

in vec2 uv;
centroid in vec4 light;

out vec4 pixel;

void main()
{
    float radius = length(uv);
    float cover = clamp((1.0 - radius) / max(fwidth(radius), 0.0001) + 0.5, 0.0, 1.0);
    pixel = vec4(light.rgb, light.a * cover);
}

// A soft disc whose radius is 1 in `uv`. Working it out is cheaper than reading it from a picture.

in vec2 uv;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    pixel = vec4(light.rgb + haze, light.a * (1.0 - smoothstep(0.5, 1.0, length(uv))));
}

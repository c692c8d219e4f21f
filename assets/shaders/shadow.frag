// A soft disc whose radius is 1 in `uv`. Working it out is cheaper than reading it from a picture.

in vec2 uv;
centroid in vec4 hazed;

out vec4 pixel;

void main()
{
    pixel = vec4(hazed.rgb, hazed.a * (1.0 - smoothstep(0.5, 1.0, length(uv))));
}

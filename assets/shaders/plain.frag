// Colour with no picture: the sky.

centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

void main()
{
    pixel = vec4(light.rgb + haze, 1.0);
}

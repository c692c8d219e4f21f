// Colour with no picture: the sky.

centroid in vec4 hazed;

out vec4 pixel;

void main()
{
    pixel = vec4(hazed.rgb, 1.0);
}

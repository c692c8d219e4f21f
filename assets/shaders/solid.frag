// Opaque blocks, which are most of the screen.

uniform sampler2DArray blocks;
uniform vec3 fog_colour;

in vec3 uv_and_layer;
centroid in vec4 light_and_fog;

out vec4 pixel;

void main()
{
    vec3 lit = texture(blocks, uv_and_layer).rgb * light_and_fog.rgb;
    pixel = vec4(lit + fog_colour * light_and_fog.a, 1.0);
}

// Places every quad. Light and fog are worked out here, so that a pixel costs one multiply and add.

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 place_in_picture;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 accent;
layout(location = 4) in float clip;
layout(location = 5) in float aside;

uniform mat4 matrix;
uniform vec3 eye;
uniform vec3 right;
uniform vec3 daylight;
uniform vec3 fog_colour;
uniform vec2 fog_range;   // Where fog starts, and where it hides everything.
uniform ivec4 frames[48]; // The layer that each block clip shows now: MAX_CLIPS, four to a row.

const int GLOWS = 256; // Added to the layer of a block that needs no daylight: MAX_BLOCK_CELLS.

out vec2 uv;
out vec3 from_eye;
flat out float layer;
flat out vec4 dye;
// Centroid, because a multisampled edge would otherwise extrapolate these out of range.
centroid out vec4 light;
centroid out vec3 haze;
// The same again for opaque blocks, in half as many vectors: each is set up for every triangle.
out vec3 uv_and_layer;
centroid out vec4 light_and_fog;
centroid out vec4 hazed; // And for what has no picture.

void main()
{
    float into_fog = distance(position, eye) - fog_range.x;
    float fog = clamp(into_fog / (fog_range.y - fog_range.x), 0.0, 1.0);
    int index = int(clip);
    int frame = frames[index / 4][index % 4];

    gl_Position = matrix * vec4(position + right * aside, 1.0);
    from_eye = position + right * aside - eye;
    uv = place_in_picture;
    layer = float(frame % GLOWS);
    dye = accent;
    light = vec4(colour.rgb * (frame < GLOWS ? daylight : vec3(1.0)) * (1.0 - fog), colour.a);
    haze = fog_colour * fog;
    uv_and_layer = vec3(uv, layer);
    light_and_fog = vec4(light.rgb, fog);
    hazed = light + vec4(haze, 0.0);
}

// Blocks of any pass that the cone cuts into. cutaway_cone.h says what its numbers mean.

uniform sampler2DArray blocks;
uniform float cutoff;
uniform bool fades; // For what is translucent. The rest is dithered, and so needs no sorting.

uniform vec3 axis;  // From the eye to the target.
uniform vec2 radii; // At each of those.
uniform vec3 ahead;
uniform vec4 limits; // The end, overhang, roof and floor, measured from the eye.
uniform float strength;

// As in cutaway_cone.c.
const float SOFT_SIDE = 0.22;
const float SOFT_END = 0.2;
const float SOFT_FLOOR = 0.08;

in vec2 uv;
in vec3 from_eye;
flat in float layer;
centroid in vec4 light;
centroid in vec3 haze;

out vec4 pixel;

float cut_at(vec3 point)
{
    float along = dot(point, axis) / dot(axis, axis);
    float radius = mix(radii.x, radii.y, clamp(along, 0.0, 1.0));
    float aside = length(point - along * axis);
    float before = limits.x - dot(point, ahead);
    float within = max(before, min(before + limits.y, point.y - limits.z));
    float above = point.y - limits.w;
    float inside = min((1.0 - aside / radius) / SOFT_SIDE, min(within / SOFT_END, above / SOFT_FLOOR));
    return clamp(inside, 0.0, 1.0);
}

// A 4 by 4 Bayer matrix, with values between 0 and 1.
float threshold()
{
    ivec2 at = ivec2(gl_FragCoord.xy);
    int mixed = at.x ^ at.y;
    int rank = (mixed & 1) << 3 | (at.y & 1) << 2 | (mixed & 2) | (at.y & 2) >> 1;
    return (float(rank) + 0.5) / 16.0;
}

void main()
{
    float cut = strength * cut_at(from_eye);
    pixel = texture(blocks, vec3(uv, layer)) * light + vec4(haze, 0.0);
    if (fades) {
        pixel.a *= 1.0 - cut;
    }
    if (pixel.a <= cutoff || (!fades && cut > threshold())) {
        discard;
    }
}

#include "client/render/backdrop_panorama.h"

enum { RADIUS = 50 };

/* The whole turns that bring a place nearest to the line of sight. */
static float wrap_of(const Panorama *panorama, float around)
{
    return 360 * roundf((panorama->view->pose.yaw - around) / 360);
}

static vec3s point_at(const Panorama *panorama, float around, float above)
{
    const vec3s direction =
        direction_from_angles(around * panorama->scale, panorama->tilt - above * panorama->scale);
    return moved(panorama->view->pose.eye, direction, RADIUS);
}

static bool is_clockwise(const Spot spots[4])
{
    return (spots[2].around - spots[0].around) * (spots[3].above - spots[1].above) <
           (spots[2].above - spots[0].above) * (spots[3].around - spots[1].around);
}

void panorama_add(const Panorama *panorama, const Spot spots[4])
{
    const vec3s eye = panorama->view->pose.eye;
    const float wrap = wrap_of(panorama, spots[0].around);
    const bool reversed = is_clockwise(spots);
    Quad *quad = mesh_add(panorama->mesh, eye, eye, eye, (Paint){ .clip = 0 });
    for (int32_t i = 0; i < 4; i++) {
        const Spot *spot = &spots[reversed ? 3 - i : i];
        quad->corners[i].position = point_at(panorama, spot->around + wrap, spot->above);
        quad->corners[i].colour = spot->colour;
    }
}

bool panorama_shows(const Panorama *panorama, float around, float above, float radius)
{
    return view_sees(panorama->view, point_at(panorama, around + wrap_of(panorama, around), above),
                     RADIUS * glm_rad(radius * panorama->scale));
}

Colour panorama_sky(const Panorama *panorama, float above)
{
    const float depth = above > 0 ? above / 30 : fminf(-above / 110, 0.55F);
    return colour_mix(panorama->horizon, panorama->zenith, depth);
}

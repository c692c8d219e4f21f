#include "client/ui/surface.h"

enum { MONITOR_WIDTH = 960, MONITOR_HEIGHT = 720, PHONE_WIDTH = 520, PHONE_HEIGHT = 440 };

/* In the mouse's units. It makes a button of 60 points the 44 that a finger needs. */
static const float PHONE_POINT = 0.74F;
/* A window that is lower still has been shrunk by a keyboard, and what is typed must stay legible.
 */
static const float LEAST_PHONE_POINT = 0.66F;

static float density_of(const Surface *surface)
{
    return (float)surface->drawable.width / (float)surface->window.width;
}

static float scale_to_fit(Extent extent, float width, float height)
{
    return fminf((float)extent.width / width, (float)extent.height / height);
}

float surface_scale(const Surface *surface)
{
    const float monitor = scale_to_fit(surface->drawable, MONITOR_WIDTH, MONITOR_HEIGHT);
    const float density = density_of(surface);
    const float phone = glm_clamp(scale_to_fit(surface->drawable, PHONE_WIDTH, PHONE_HEIGHT),
                                  LEAST_PHONE_POINT * density, PHONE_POINT * density);
    return surface->for_fingers ? fmaxf(monitor, phone) : monitor;
}

vec2s surface_size(const Surface *surface)
{
    return glms_vec2_divs(xy((float)surface->drawable.width, (float)surface->drawable.height),
                          surface_scale(surface));
}

vec2s surface_point(const Surface *surface, float x, float y)
{
    return glms_vec2_scale(xy(x, y), density_of(surface) / surface_scale(surface));
}

vec2s surface_finger(const Surface *surface, float across, float down)
{
    return surface_point(surface, across * (float)surface->window.width,
                         down * (float)surface->window.height);
}

#include "client/render/backdrop.h"

#include "shared/base/memory.h"
#include "shared/base/random.h"

enum { RADIUS = 50, SKY_COLUMNS = 24, HILL_COLUMNS = 240, CLOUDS = 22, PUFFS = 5, PUFF_WEDGES = 6 };

/* A picture wrapped round the eye. Both of its coordinates are in degrees. */
typedef struct Panorama {
    Mesh *mesh;
    const View *view;
    Colour zenith, horizon;
    float scale;  /* Less than 1 behind a long lens, to show as much of it. */
    float travel; /* How far a side-on camera has gone, which slides nearer layers farther. */
    float tilt;   /* Degrees by which the horizon is lowered. */
} Panorama;

typedef struct Spot {
    float around, above;
    Colour colour;
} Spot;

static void add_quad(const Panorama *panorama, const Spot spots[4])
{
    const CameraPose *pose = &panorama->view->pose;
    const float wrap = signed_degrees(spots[0].around - pose->yaw) + pose->yaw - spots[0].around;
    Quad *quad = mesh_add(panorama->mesh, pose->eye, pose->eye, pose->eye, (Paint){ .clip = 0 });
    for (int32_t i = 0; i < 4; i++) {
        const vec3s direction =
            direction_from_angles((spots[i].around + wrap) * panorama->scale,
                                  panorama->tilt - spots[i].above * panorama->scale);
        quad->corners[i].position = moved(pose->eye, direction, RADIUS);
        quad->corners[i].colour = spots[i].colour;
    }
}

/* At the horizon it has the fog's colour, so that far land melts into it. */
static Colour sky_at(const Panorama *panorama, float above)
{
    const float depth = above > 0 ? above / 30 : fminf(-above / 110, 0.55F);
    return colour_mix(panorama->horizon, panorama->zenith, depth);
}

static void add_sky(const Panorama *panorama)
{
    static const float BANDS[] = { -90, -60, -30, 0, 15, 30, 60, 90 };
    const float width = 360.0F / SKY_COLUMNS;
    for (size_t band = 1; band < COUNT_OF(BANDS); band++) {
        const float low = BANDS[band - 1];
        const float high = BANDS[band];
        for (int32_t column = 0; column < SKY_COLUMNS; column++) {
            const float left = (float)column * width;
            add_quad(panorama, (const Spot[]){ { left, low, sky_at(panorama, low) },
                                               { left + width, low, sky_at(panorama, low) },
                                               { left + width, high, sky_at(panorama, high) },
                                               { left, high, sky_at(panorama, high) } });
        }
    }
}

/* Half a disc on a flat base, in wedges of one quad each. */
static void add_puff(const Panorama *panorama, Spot base, float radius, Colour top)
{
    for (int32_t wedge = 0; wedge < PUFF_WEDGES; wedge++) {
        Spot spots[4] = { base };
        for (int32_t i = 1; i < 4; i++) {
            const float angle = GLM_PIf * (float)(2 * wedge + i - 1) / (2 * PUFF_WEDGES);
            const float height = radius * sinf(angle);
            spots[i] = (Spot){ base.around + 1.25F * radius * cosf(angle), base.above + height,
                               colour_mix(base.colour, top, height / 2.5F) };
        }
        add_quad(panorama, spots);
    }
}

static void add_clouds(const Panorama *panorama, double time)
{
    /* As bright as the sky allows, so that a night has dark clouds. */
    const float daylight = (float)panorama->horizon.g / 255;
    const Colour top = colour_mix(panorama->horizon, WHITE, daylight * daylight);
    const float drift = (float)fmod(time / 4, 360) - 0.25F * panorama->travel;
    Random random = { 7 };
    for (int32_t cloud = 0; cloud < CLOUDS; cloud++) {
        const float around = drift + (float)(360 * cloud) / CLOUDS;
        const float above = (float)random_between(&random, 50, 260) / 10;
        const float size = (float)random_between(&random, 14, 30) / 10;
        const Colour shade = colour_mix(sky_at(panorama, above), top, 0.55F);
        for (int32_t puff = 0; puff < PUFFS; puff++) {
            const float offset = (float)puff - (PUFFS - 1) / 2.0F;
            const float radius =
                size * (1 - 0.24F * fabsf(offset)) * (float)random_between(&random, 75, 115) / 100;
            add_puff(panorama, (Spot){ around + 0.95F * size * offset, above, shade }, radius, top);
        }
    }
}

/* Whole numbers of waves, so that the ridge meets itself. */
static float ridge(int32_t column, int32_t layer)
{
    const float angle = 2 * GLM_PIf * (float)column / HILL_COLUMNS;
    const float seed = (float)layer;
    return 1.8F * sinf((7 + seed) * angle + 2 * seed) +
           1.3F * sinf((13 - 2 * seed) * angle + seed) + 0.45F * sinf((29 + 3 * seed) * angle);
}

static void add_hills(const Panorama *panorama, int32_t layer)
{
    const float nearness = (float)layer;
    const float level = 2.5F - 4.2F * nearness;
    const float foot = level - 11;
    const Colour land = colour_times(panorama->zenith, colour_of(0xD0F8C8));
    const Colour crest = colour_mix(panorama->horizon, land, 0.26F + 0.11F * nearness);
    const Colour mist = sky_at(panorama, foot);
    const float width = 360.0F / HILL_COLUMNS;
    for (int32_t column = 0; column < HILL_COLUMNS; column++) {
        const float left = (float)column * width - (0.5F + 0.45F * nearness) * panorama->travel;
        add_quad(panorama,
                 (const Spot[]){ { left, foot, mist },
                                 { left + width, foot, mist },
                                 { left + width, level + ridge(column + 1, layer), crest },
                                 { left, level + ridge(column, layer), crest } });
    }
}

void backdrop_build(Mesh *mesh, const World *world, const View *view, double time)
{
    const bool side_on = world->view == VIEW_SIDE;
    const Panorama panorama = {
        .mesh = mesh,
        .view = view,
        .zenith = colour_of(world->sky.zenith),
        .horizon = colour_of(world->sky.horizon),
        .scale = side_on ? 0.5F : 1,
        .travel = side_on ? view->pose.eye.x : 0,
        .tilt = side_on ? view->pose.pitch + 2 : 4,
    };
    mesh->count = 0;
    add_sky(&panorama);
    add_clouds(&panorama, time);
    for (int32_t layer = 0; layer < 3; layer++) {
        add_hills(&panorama, layer);
    }
}

#include "client/render/backdrop.h"

#include "client/render/backdrop_heavens.h"
#include "client/render/sunlight.h"
#include "shared/base/random.h"

enum {
    COLUMNS = 240, /* Of a ridge. */
    STRETCH = 4,   /* Columns that are checked together for being in view. */
    RELIEF = 4,    /* Degrees by which a ridge strays from its level, at most. */
    DEPTH = 11,    /* Degrees under its level at which it has melted into the sky. */
};

static const float COLUMN_WIDTH = 360.0F / COLUMNS;

/* A layer, as it is placed in this frame. Angles are in degrees. */
typedef struct Land {
    const Panorama *panorama;
    const BackdropLayer *look;
    float nearness; /* 0 for the farthest layer, then 1 and 2. */
    float shift, level;
    float clarity; /* The share of its colours that the haze leaves. */
    Colour ground, daylight;
} Land;

/* From -1 to 1 and back in straight lines, with the period of a sine. */
static float zigzag(float angle)
{
    return 2 * fabsf(remainderf(angle, 2 * GLM_PIf)) / GLM_PIf - 1;
}

/* Degrees above the land's level. Whole numbers of waves, so that the ridge meets itself. */
static float ridge_height(const Land *land, float around)
{
    const float angle = glm_rad(around + 47 * (float)land->panorama->seed);
    const float near = land->nearness;
    const float hills = 1.8F * sinf((7 + near) * angle + 2 * near) +
                        1.3F * sinf((13 - 2 * near) * angle + near) +
                        0.45F * sinf((29 + 3 * near) * angle);
    switch (land->look->ridge) {
    case RIDGE_HILLS:
        break;
    case RIDGE_PLAIN:
        return 0.15F * hills;
    case RIDGE_DUNES:
        return 0.3F * hills + 1.4F - 2.8F * fabsf(sinf((6 - near) * angle + near));
    case RIDGE_CRAGS:
        return 0.5F * hills + zigzag((30 - 6 * near) * angle) + 0.5F * zigzag(60 * angle);
    case RIDGE_WAVES:
        return 0.14F * near * wave((46 - 8 * near) * around / 360 + land->panorama->time / 5, 1);
    case RIDGE_BILLOWS:
        return 0.4F * hills + 2.2F * fabsf(sinf((15 - 3 * near) * angle)) - 1.4F;
    }
    return hills;
}

/* Far things are faint, so that nobody takes them for part of the play. */
static Colour hazed(const Land *land, Colour colour)
{
    return colour_mix(land->panorama->horizon, colour_times(colour, land->daylight), land->clarity);
}

/* Of the ground within `reach` of a place. */
static float lowest_height(const Land *land, float around, float reach)
{
    float lowest = RELIEF;
    for (int32_t i = -3; i <= 3; i++) {
        lowest = fminf(lowest, ridge_height(land, around + reach * (float)i / 3));
    }
    return lowest;
}

static void add_things(const Land *land)
{
    const BackdropLayer *look = land->look;
    const Colour body = colour_of(look->body);
    Stamp stamp = {
        .tones = { [TONE_BODY] = hazed(land, body),
                   [TONE_SHADE] = hazed(land, colour_times(body, colour_of(0xA8B4C8))),
                   [TONE_TRIM] = hazed(land, colour_of(look->trim)),
                   [TONE_PALE] = colour_mix(land->panorama->horizon, land->daylight, 0.7F),
                   [TONE_LAMP] = colour_mix(hazed(land, body), colour_of(0xFFD878), 0.6F) },
        .mist = land->panorama->horizon,
    };
    Random random = { look->body };
    for (int32_t i = 0; i < look->count; i++) {
        const float place = (float)i + (float)random_between(&random, 0, 60) / 100;
        const float around = 360 * place / (float)look->count;
        stamp.around = around + land->shift;
        stamp.height = (float)(look->height * random_between(&random, 62, 100)) / 100;
        stamp.width = stamp.height * (float)random_between(&random, 92, 112) / 100;
        const float reach = fmaxf(stamp.height, stamp.width) * SILHOUETTE_REACH / 100;
        if (panorama_shows(land->panorama, stamp.around, land->level, reach + RELIEF)) {
            const float ground = ridge_height(land, around);
            stamp.above = land->level + ground - 0.3F;
            stamp.root = ground - lowest_height(land, around, reach);
            silhouette_add(land->panorama, look->things[look->things[1] && i % 3 == 1], &stamp);
        }
    }
}

/* Where a ridge that runs from `crest` down to `foot` is well behind the land in front of it. */
static Spot covered_foot(Spot crest, Spot foot, const Land *front)
{
    const float slack = 0.8F; /* Degrees. The columns of the two need not be in line. */
    if (!front) {
        return foot;
    }
    const float cover = front->level + ridge_height(front, foot.around - front->shift) - slack;
    const float share = glm_percentc(foot.above, crest.above, cover);
    return (Spot){ foot.around, glm_lerp(foot.above, crest.above, share),
                   colour_mix(foot.colour, crest.colour, share) };
}

/* Of one column's side: the crest, and under it or over it the edge. */
static void cut_ridge(const Land *land, int32_t column, Colour colour, Spot edge, const Land *front,
                      Spot *crest, Spot *foot)
{
    const float around = (float)column * COLUMN_WIDTH;
    edge.around = around + land->shift;
    *crest = (Spot){ edge.around, land->level + ridge_height(land, around), colour };
    *foot = covered_foot(*crest, edge, front);
}

/* Fills from the crest to a level edge, under it or over it, where it has the sky's colour. `front`
 * is what will be drawn over its foot, or NULL. */
static void add_ridge(const Land *land, Colour crest, float edge, const Land *front)
{
    const Spot mist = { 0, edge, panorama_sky(land->panorama, edge) };
    for (int32_t first = 0; first < COLUMNS; first += STRETCH) {
        const float half = STRETCH * COLUMN_WIDTH / 2;
        if (!panorama_shows(land->panorama, (float)first * COLUMN_WIDTH + half + land->shift,
                            (land->level + edge) / 2, DEPTH + half)) {
            continue;
        }
        Spot spots[4];
        cut_ridge(land, first, crest, mist, front, &spots[2], &spots[1]);
        for (int32_t column = first; column < first + STRETCH; column++) {
            spots[0] = spots[1];
            spots[3] = spots[2];
            cut_ridge(land, column + 1, crest, mist, front, &spots[2], &spots[1]);
            panorama_add(land->panorama, spots);
        }
    }
}

static Land land_of(const Panorama *panorama, const World *world, int32_t layer)
{
    const BackdropLook *look = &BACKDROP_LOOKS[world->backdrop];
    const float nearness = (float)layer;
    Land land = {
        .panorama = panorama,
        .look = &look->layers[layer],
        .nearness = nearness,
        .shift = -(0.5F + 0.45F * nearness) * panorama->travel,
        .level = 2.5F - 4.2F * nearness,
        .clarity = 0.26F + 0.11F * nearness,
        .ground = colour_times(panorama->zenith, colour_of(0xD0F8C8)),
        .daylight = WHITE,
    };
    if (land.look->ground != 0) {
        /* Lower than bare hills, to leave room for what stands on it. */
        land.level -= 1.5F + (1 + nearness) * panorama->climb;
        land.clarity += 0.1F + (float)look->clearness / 100;
        land.ground = colour_of(land.look->ground);
        land.daylight = sunlight_colour(world->sky);
    }
    return land;
}

static void add_land(const Land *land, const Land *front)
{
    add_things(land);
    add_ridge(land, hazed(land, land->ground), land->level - DEPTH, front);
}

/* The same ridge, hanging overhead. */
static void add_roof(Land land)
{
    land.level += 17 + 8 * land.nearness;
    add_ridge(&land, colour_mix(hazed(&land, land.ground), land.panorama->zenith, 0.6F),
              land.level + DEPTH, NULL);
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
        .climb = side_on ? tanhf((view->pose.eye.y - in_blocks(world->spawn.y)) / 30) : 0,
        .tilt = side_on ? view->pose.pitch + 2 : 4,
        .seed = world->backdrop,
        .time = time,
    };
    const BackdropLook *look = &BACKDROP_LOOKS[world->backdrop];
    Land lands[BACKDROP_LAYERS];
    for (int32_t i = 0; i < BACKDROP_LAYERS; i++) {
        lands[i] = land_of(&panorama, world, i);
    }
    /* Half a degree short at each edge, because the sky's long quads bow. */
    const Belt hidden = { lands[BACKDROP_LAYERS - 1].level - DEPTH + 0.5F,
                          lands[0].level - RELIEF - 0.5F };
    mesh->count = 0;
    heavens_add(&panorama, &look->heavens, hidden);
    for (int32_t i = 0; i < BACKDROP_LAYERS; i++) {
        add_land(&lands[i], i + 1 < BACKDROP_LAYERS ? &lands[i + 1] : NULL);
        if (look->roofed) {
            add_roof(lands[i]);
        }
    }
}

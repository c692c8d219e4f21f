#include "client/render/backdrop_heavens.h"

#include "client/render/backdrop_strokes.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"

enum { SKY_COLUMNS = 24, PUFFS = 5, PUFF_WEDGES = 6, STARS = 500, HALO_WEDGES = 24 };
enum { AURORA_COLUMNS = 180 };

static const Stroke SUN[] = { { OVAL(LAMP, 0, 0, 50, 50) }, { .kind = STROKE_END } };
static const Stroke MOON[] = {
    { OVAL(LAMP, 0, 0, 50, 50) },  { OVAL(TRIM, -16, 16, 13, 12) }, { OVAL(TRIM, 20, -6, 9, 9) },
    { OVAL(TRIM, -6, -26, 7, 6) }, { .kind = STROKE_END },
};
static const Stroke PLANET[] = {
    { TAPER(TRIM, -92, -27, 0, 0, 0, 22) },
    { TAPER(TRIM, 0, 0, 22, 92, 27, 0) },
    { OVAL(BODY, 0, 0, 50, 50) },
    { OVAL(LAMP, -5, 5, 43, 43) },
    { ARC(TRIM, -99, 336, 362, 286, 15, 4, 1) },
    { ARC(TRIM, -99, 336, 362, 286, -14, 4, 1) },
    { OVAL(LAMP, -150, -35, 9, 9) },
    { .kind = STROKE_END },
};

static const Stroke TWO_MOONS[] = {
    { OVAL(BODY, 0, 0, 50, 50) },  { OVAL(LAMP, -6, 5, 42, 42) },   { OVAL(BODY, -18, 14, 10, 9) },
    { OVAL(BODY, 10, -14, 6, 6) }, { OVAL(TRIM, 105, 40, 18, 18) }, { .kind = STROKE_END },
};
static const Stroke EARTH[] = {
    { OVAL(BODY, 0, 0, 50, 50) },  { OVAL(LAMP, -4, 4, 44, 44) },   { OVAL(TRIM, -20, 20, 17, 12) },
    { OVAL(TRIM, -13, 4, 7, 13) }, { OVAL(TRIM, -6, -16, 11, 15) }, { OVAL(TRIM, 22, 16, 11, 16) },
    { .kind = STROKE_END },
};

/* In degrees. */
static const struct {
    const Stroke *strokes;
    float above, size;
    uint32_t colour, trim;
} ORBS[] = {
    [ORB_SUN] = { SUN, 17, 5, 0xFFFBE0, 0 },
    [ORB_LOW_SUN] = { SUN, 6, 10, 0xFFE8B0, 0 },
    [ORB_MOON] = { MOON, 17, 6, 0xF0ECDC, 0xC4C4CC },
    [ORB_PLANET] = { PLANET, 14, 11, 0xD89C88, 0xF8E0C0 },
    [ORB_TWO_MOONS] = { TWO_MOONS, 16, 8, 0xF8D8C0, 0xB8E0D8 },
    [ORB_EARTH] = { EARTH, 15, 9, 0x70A8F0, 0x98D8B0 },
};

static void add_band(const Panorama *panorama, float low, float high)
{
    const float width = 360.0F / SKY_COLUMNS;
    const Colour lower = panorama_sky(panorama, low);
    const Colour upper = panorama_sky(panorama, high);
    for (int32_t column = 0; column < SKY_COLUMNS; column++) {
        const float left = (float)column * width;
        if (!panorama_shows(panorama, left + width / 2, (low + high) / 2,
                            (width + high - low) / 2)) {
            continue;
        }
        panorama_add(panorama, (const Spot[]){ { left, low, lower },
                                               { left + width, low, lower },
                                               { left + width, high, upper },
                                               { left, high, upper } });
    }
}

static void add_gradient(const Panorama *panorama, Belt hidden)
{
    const float overhead = 90 + panorama->tilt;
    const float edges[] = { -90, -60, -30, hidden.low, hidden.high, 0, 15, 30, 60, overhead };
    for (size_t i = 1; i < COUNT_OF(edges); i++) {
        if (edges[i] != hidden.high) {
            add_band(panorama, edges[i - 1], edges[i]);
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
        panorama_add(panorama, spots);
    }
}

static void add_clouds(const Panorama *panorama, int32_t count)
{
    /* As bright as the sky allows, so that a night has dark clouds. */
    const float daylight = (float)panorama->horizon.g / 255;
    const Colour top = colour_mix(panorama->horizon, WHITE, daylight * daylight);
    const float drift =
        (float)fmod(panorama->time / 4, 360) - 0.25F * panorama->travel + 7 * (float)panorama->seed;
    Random random = { 7 + panorama->seed };
    for (int32_t cloud = 0; cloud < count; cloud++) {
        const float around = drift + (float)(360 * cloud) / (float)count;
        const float above = (float)random_between(&random, 50, 260) / 10;
        const float size = (float)random_between(&random, 14, 30) / 10;
        const Colour shade = colour_mix(panorama_sky(panorama, above), top, 0.55F);
        for (int32_t puff = 0; puff < PUFFS; puff++) {
            const float offset = (float)puff - (PUFFS - 1) / 2.0F;
            const float radius =
                size * (1 - 0.24F * fabsf(offset)) * (float)random_between(&random, 75, 115) / 100;
            const Spot base = { around + 0.95F * size * offset, above, shade };
            if (panorama_shows(panorama, base.around, above, 1.25F * radius)) {
                add_puff(panorama, base, radius, top);
            }
        }
    }
}

static void add_stars(const Panorama *panorama)
{
    Random random = { 11 + panorama->seed };
    for (int32_t star = 0; star < STARS; star++) {
        const float around = (float)random_between(&random, 0, 3599) / 10;
        const float above = (float)random_between(&random, 20, 450) / 10;
        const float size = (float)random_between(&random, 7, 20) / 100;
        if (panorama_shows(panorama, around, above, size)) {
            const float twinkle = 0.7F + 0.3F * wave(panorama->time + 0.37 * star, 0.3);
            const Colour colour =
                colour_mix(panorama_sky(panorama, above), WHITE, twinkle * fminf(above / 12, 0.9F));
            panorama_add(panorama, (const Spot[]){ { around, above - size, colour },
                                                   { around + size, above, colour },
                                                   { around, above + size, colour },
                                                   { around - size, above, colour } });
        }
    }
}

static Spot glowing(const Panorama *panorama, float around, float above, Colour light, float share)
{
    return (Spot){ around, above, colour_mix(panorama_sky(panorama, above), light, share) };
}

/* A point of the curtain: 0 just under its hem, 1 on it, and 2 at its top. */
static Spot aurora_at(const Panorama *panorama, int32_t column, int32_t row)
{
    static const float HEIGHTS[] = { -1.5F, 0, 11 };
    const double turn = (double)column / AURORA_COLUMNS;
    const double drift = panorama->time / 40;
    const float hem = 13 + 3 * wave(6 * turn + drift, 1) + 1.2F * wave(17 * turn - drift, 1);
    const float glow = 0.5F + 0.15F * wave(41 * turn + 3 * drift, 1) + 0.2F * wave(9 * turn, 1);
    return glowing(panorama, 360 * (float)turn, hem + HEIGHTS[row], colour_of(0x68F8B0),
                   row == 1 ? glow : 0);
}

static void add_aurora(const Panorama *panorama)
{
    for (int32_t column = 0; column < AURORA_COLUMNS; column++) {
        if (!panorama_shows(panorama, 360 * (float)column / AURORA_COLUMNS, 18, 14)) {
            continue;
        }
        for (int32_t row = 0; row < 2; row++) {
            panorama_add(panorama, (const Spot[]){ aurora_at(panorama, column, row),
                                                   aurora_at(panorama, column + 1, row),
                                                   aurora_at(panorama, column + 1, row + 1),
                                                   aurora_at(panorama, column, row + 1) });
        }
    }
}

static void add_halo(const Panorama *panorama, Orb orb, float around)
{
    const float radius = 1.2F * ORBS[orb].size;
    const Colour light = colour_of(ORBS[orb].colour);
    for (int32_t wedge = 0; wedge < HALO_WEDGES; wedge += 2) {
        Spot spots[4] = { glowing(panorama, around, ORBS[orb].above, light, 0.6F) };
        for (int32_t i = 1; i < 4; i++) {
            const float angle = 2 * GLM_PIf * (float)(wedge + i - 1) / HALO_WEDGES;
            spots[i] = glowing(panorama, around + radius * cosf(angle),
                               ORBS[orb].above + radius * sinf(angle), light, 0);
        }
        panorama_add(panorama, spots);
    }
}

static void add_orb(const Panorama *panorama, Orb orb, float around)
{
    const Colour light = colour_of(ORBS[orb].colour);
    const Stamp stamp = {
        .around = around,
        .above = ORBS[orb].above,
        .height = ORBS[orb].size,
        .width = ORBS[orb].size,
        .tones = { [TONE_BODY] = colour_mix(light, panorama->zenith, 0.4F),
                   [TONE_TRIM] = colour_of(ORBS[orb].trim),
                   [TONE_LAMP] = light },
        .mist = light,
    };
    silhouette_add(panorama, ORBS[orb].strokes, &stamp);
}

void heavens_add(const Panorama *panorama, const Heavens *heavens, Belt hidden)
{
    add_gradient(panorama, hidden);
    if (heavens->aurora) {
        add_aurora(panorama);
    }
    if (heavens->orb != ORB_NONE) {
        add_halo(panorama, heavens->orb, heavens->orb_around);
    }
    if (heavens->stars) {
        add_stars(panorama);
    }
    if (heavens->orb != ORB_NONE) {
        add_orb(panorama, heavens->orb, heavens->orb_around);
    }
    add_clouds(panorama, heavens->clouds);
}

#include "client/render/particles.h"

#include "client/render/billboards.h"

/* Lengths are in heights of a player. */
typedef struct BurstLook {
    Sprite sprite;
    uint32_t colour;
    int32_t count;
    float life; /* Seconds. */
    float size;
    float spread; /* How far they get: outward, */
    float rise;   /* upward at most, */
    float fall;   /* and back down. */
    bool fixed;   /* Is the same size under any profile: its lengths are in blocks. */
    float spin;   /* Degrees in its life. */
} BurstLook;

static const BurstLook LOOKS[BURST_COUNT] = {
    [BURST_DUST] = { SPRITE_PUFF, 0xFFF6E0, 7, 0.4F, 0.42F, 0.6F, 0.2F, 0, false, 0 },
    [BURST_SPLASH] = { SPRITE_BUBBLE, 0xFFFFFF, 10, 0.6F, 0.22F, 0.7F, 1.8F, 1.3F, false, 0 },
    [BURST_PICKUP] = { SPRITE_SPARKLE, 0xFFFFFF, 9, 0.7F, 0.7F, 0.8F, 1.3F, 0.4F, false, 0 },
    [BURST_DEATH] = { SPRITE_PUFF, 0xFFD890, 12, 0.65F, 0.8F, 0.9F, 1.1F, 0.3F, false, 0 },
    [BURST_FIRE] = { SPRITE_BLAST, 0xFFFFFF, 6, 0.55F, 0.95F, 0.55F, 0.8F, 0.1F, false, 0 },
    [BURST_SPLINTERS] = { SPRITE_PUFF, 0xB87838, 10, 0.8F, 0.45F, 1.1F, 2, 1.7F, true, 0 },
    [BURST_STING] = { SPRITE_SPARKLE, 0xFF6040, 7, 0.45F, 0.75F, 0.9F, 0.7F, 0.4F, false, 0 },
    [BURST_POP] = { SPRITE_PUFF, 0xFFE030, 12, 0.4F, 0.36F, 1.3F, 1.2F, 0.9F, false, 0 },
    [BURST_GLUE] = { SPRITE_SHOT, 0xFFFFFF, 6, 0.35F, 0.3F, 0.4F, 0.6F, 0.7F, true, 0 },
    [BURST_HATCH] = { SPRITE_SHELL, 0xFFFFFF, 12, 0.85F, 0.42F, 1.1F, 2, 1.7F, false, 500 },
    [BURST_BOOST] = { SPRITE_SPARKLE, 0xFFFFFF, 12, 0.6F, 0.8F, 0.45F, 2.6F, 0, false, 0 },
};

void particles_draw(DrawList *list, Burst burst, vec3s origin, float age)
{
    const BurstLook *look = &LOOKS[burst];
    const float done = age / look->life;
    if (done < 0 || done >= 1) {
        return;
    }
    const Clip *clip = list->art->sprites[look->sprite];
    const int64_t step = (int64_t)(done * (float)clip_length(clip));
    const float scale = look->fixed ? 1 : in_blocks(list->scene->stage->profile->height);
    const float travel = scale * done * (2 - done); /* Fast, and then slowing. */
    for (int32_t i = 0; i < look->count; i++) {
        /* The golden angle spreads any number of them evenly. */
        const vec3s outward = direction_from_angles(137.5F * (float)i, 0);
        const float share = ((float)i + 1) / (float)look->count;
        vec3s place = moved(origin, outward, look->spread * travel * (1.2F - 0.5F * share));
        place.y += look->rise * travel * share - look->fall * scale * done * done;
        Billboard particle = billboard_of(list, clip, step, place, look->size * scale);
        particle.colour = colour_faded(colour_of(look->colour), 3 * (1 - done));
        particle.roll = look->spin * (done + share) * (i % 2 ? 1.0F : -1.0F);
        particle.sheer = true;
        billboards_add(list, particle);
    }
}

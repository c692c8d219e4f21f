#include "client/render/blasts_and_shots.h"

#include "client/render/billboards.h"
#include "client/render/object_looks.h"
#include "client/render/particles.h"
#include "client/render/shadows.h"
#include "shared/sim/blasts.h"
#include "shared/sim/shots.h"

enum {
    BLAST_TICKS = DURATION(45),
    SPLASH_TICKS = DURATION(35),
    SMOKE_TICKS = DURATION(30),
};

static const float BLAST_SIZE = 2.5F; /* Of its cell. The fireball is round, and the harm square. */

/* It flashes ever faster. */
static void draw_fuse(DrawList *list, vec3s centre, int32_t age)
{
    const Clip *clip = list->art->sprites[SPRITE_DYNAMITE_LIT];
    const float burnt = (float)age / (float)BLASTS[0].age;
    const float flash = 0.5F - 0.5F * wave(burnt * (1 + 2 * burnt), 3.5);
    Billboard stick = object_look(list, OBJECT_DYNAMITE, clip, centre);
    billboard_show(&stick, list->art, &list->art->object_sheet,
                   clip_frame(clip, age / TICKS_PER_FRAME, 0));
    stick.width = stick.height *= 1 + 0.15F * flash * burnt;
    billboards_add(list, stick);
    shadows_add(list, stick.anchor, 0.3F * stick.width);

    Billboard glow = billboard_disc(list, DISC_SOFT, raised(stick.anchor, 0.3F * stick.height),
                                    (0.9F + 0.6F * burnt) * stick.height,
                                    colour_faded(colour_of(0xFF5020), 0.6F * flash));
    glow.pull = -0.15F;
    billboards_add(list, glow);
}

static void draw_blast(DrawList *list, vec3s centre, float done)
{
    const Clip *clip = list->art->sprites[SPRITE_BLAST];
    Billboard fire = billboard_of(list, clip, (int64_t)(done * (float)clip_length(clip)), centre,
                                  BLAST_SIZE * (1 + 0.15F * done));
    fire.roll = 70 * (centre.x + centre.y + centre.z); /* So that no two look alike. */
    fire.pull = in_blocks(BLAST_HALF_SIDE);            /* Walls do not stop it. */
    fire.sheer = true;
    /* One at the lens would hide the way out. */
    const float clear = glms_vec3_distance(centre, list->view->pose.eye) / 2 - 0.7F;
    fire.colour = colour_faded(WHITE, fminf(clear, 1.8F * (1 - done)));
    billboards_add(list, fire);
}

static void draw_stick(DrawList *list, const Mover *stick)
{
    const Moment *moment = &list->scene->moment;
    const Slot slot = object_slot(stick->object);
    const int32_t age = ticks_since(moment, slot);
    if (moment->progress->values[slot] <= 0 || age > LAST_BLAST_TICKS + BLAST_TICKS) {
        return;
    }
    if (age < BLASTS[0].age) {
        draw_fuse(list, point_of(mover_position(moment, stick)), age);
    }
    for (const Blast *blast = BLASTS; blast < BLASTS + BLAST_COUNT; blast++) {
        const int32_t since = age - blast->age;
        Vec3 centres[2];
        if (since >= 0 && since < BLAST_TICKS) {
            for (uint32_t i = blast_centres(moment, stick, blast, centres); i-- > 0;) {
                draw_blast(list, point_of(centres[i]), (float)since / BLAST_TICKS);
            }
        }
    }
}

static void draw_shot(DrawList *list, const Gun *gun, int32_t age)
{
    const vec3s place = glms_vec3_lerp(point_of(shot_position(gun, max_i32(age - 1, 0))),
                                       point_of(shot_position(gun, age)), list->scene->fraction);
    if (view_sees(list->view, place, 2)) {
        const float size = 0.35F + 0.4F * in_blocks(list->scene->stage->profile->height);
        billboards_add(list, billboard_of(list, list->art->sprites[SPRITE_SHOT],
                                          age / TICKS_PER_FRAME, place, size));
        /* Green would be lost against a lawn. */
        Billboard halo = billboard_disc(list, DISC_SOFT, place, size, colour_of(0x9020C0));
        halo.pull = -0.1F;
        billboards_add(list, halo);
        shadows_add(list, place, 0.2F);
    }
}

static void draw_gun(DrawList *list, const Gun *gun)
{
    /* As if the wall were farther, to learn of the shots that have just met it. */
    Gun farther = *gun;
    farther.flight += SPLASH_TICKS;
    for (int32_t age = -1; shots_next(&list->scene->moment, &farther, &age);) {
        if (age < gun->flight) {
            draw_shot(list, gun, age);
        } else {
            particles_draw(list, BURST_GLUE, point_of(shot_position(gun, gun->flight - 1)),
                           draw_list_seconds(list, age - gun->flight));
        }
        if (age < SMOKE_TICKS && gun->way.axis != AXIS_Y) {
            const Clip *clip = list->art->sprites[SPRITE_PUFF];
            Billboard smoke =
                billboard_of(list, clip, (int64_t)age * clip_length(clip) / SMOKE_TICKS,
                             point_of(vec3_along(gun->muzzle, gun->way, LENGTH(60))), 0.6F);
            smoke.sheer = true;
            billboards_add(list, smoke);
        }
    }
}

void blasts_and_shots_draw(DrawList *list)
{
    const World *world = list->scene->stage->world;
    const MoverList *sticks = &world->movers.of[MOVER_DYNAMITE];
    for (uint32_t i = 0; i < sticks->count; i++) {
        draw_stick(list, &sticks->items[i]);
    }
    for (uint32_t i = 0; i < world->gun_count; i++) {
        draw_gun(list, &world->guns[i]);
    }
}

#include "client/render/players.h"

#include <stdlib.h>

#include "client/render/billboards.h"
#include "client/render/body_sprites.h"
#include "client/render/celebration.h"
#include "client/render/crowd_culling.h"
#include "client/render/gestures.h"
#include "client/render/particles.h"
#include "client/render/player_effects.h"
#include "client/render/shadows.h"
#include "shared/base/memory.h"

enum { MAX_BURSTS = 24, MAX_BOOSTERS = 16 };

static const float GHOST_OPACITY = 0.5F;
/* Of someone who has drunk a potion, to themselves and to others. */
static const float OWN_INVISIBILITY = 0.45F;
static const float INVISIBILITY = 0.16F;

/* A player as last seen. */
typedef struct Trace {
    uint64_t frame;
    double landed; /* The time. */
    FigureMotion motion;
    PlayerStatus status;
    Action action;
    Form form;
    Power power;
    uint8_t warps;
    bool offers_boost;
    float faded;
} Trace;

typedef struct Started {
    Burst burst;
    vec3s origin;
    double time;
} Started;

struct Figures {
    uint64_t frame;
    uint32_t world_serial;
    Started bursts[MAX_BURSTS]; /* A ring, in which the oldest gives way. */
    uint64_t burst_count;
    uint16_t boosters[MAX_BOOSTERS]; /* The ids of those who were lately seen to offer one. */
    uint64_t booster_count;
    Trace ghost, own_ghost;       /* Their ids need be nobody's. */
    bool buried[UINT16_MAX + 1];  /* By place among the scene's others. */
    Trace traces[UINT16_MAX + 1]; /* By id. Only the pages that are used take memory. */
};

Figures *figures_create(void)
{
    Figures *figures = memory_new(1, sizeof *figures);
    figures->frame = 1;
    return figures;
}

void figures_destroy(Figures *figures)
{
    free(figures);
}

void figures_cut(Figures *figures)
{
    figures->frame++;
    figures->burst_count = 0;
}

Colour figure_colour(const Figure *figure)
{
    return colour_of(appearance_rgb(figure->appearance, figure->id));
}

vec3s figure_label_place(const Scene *scene, const Figure *figure)
{
    static const float HAT_HEIGHTS[HAT_COUNT] = {
        [HAT_CAP] = 0.08F, [HAT_PARTY] = 0.42F,  [HAT_STRAW] = 0.08F,
        [HAT_TOP] = 0.27F, [HAT_WIZARD] = 0.42F, [HAT_CROWN] = 0.18F
    };
    const float hat = figure->status == PLAYER_OUT ? 0 : HAT_HEIGHTS[figure->appearance.hat];
    return raised(figure_feet(figure), (1.1F + hat) * in_blocks(scene->stage->profile->height));
}

static void start_burst(Figures *figures, const DrawList *list, Burst burst, vec3s origin)
{
    if (burst != BURST_COUNT && view_sees(list->view, origin, 2)) {
        figures->bursts[figures->burst_count++ % MAX_BURSTS] =
            (Started){ burst, origin, list->time };
    }
}

/* BURST_COUNT for none. */
static Burst burst_of_change(Form was, const Figure *figure)
{
    if (figure->form == FORM_BALLOON) {
        return BURST_STING;
    }
    if (was == FORM_BALLOON) {
        return BURST_POP;
    }
    /* A vehicle is only ever left by standing up beside it. */
    const bool wrecked =
        figure->form != FORM_FOOT || figure->action == ACTION_SWIM || figure_is_in_the_air(figure);
    if (FORMS[was].vehicle && wrecked) {
        return BURST_FIRE;
    }
    return was == FORM_HANGING || figure->form == FORM_HANGING ? BURST_COUNT : BURST_DUST;
}

/* Returns whether the figure was also seen in the frame before. */
static bool follow(const Figures *figures, const DrawList *list, const Figure *figure, Trace *trace)
{
    const bool known = trace->frame == figures->frame - 1;
    if (known && trace->warps == figure->warps && figure->faded <= trace->faded) {
        figure_motion_follow(&trace->motion, figure, list->elapsed);
    } else {
        trace->motion = figure_motion_start(figure);
        trace->landed = -1;
    }
    *trace = (Trace){ figures->frame,       trace->landed, trace->motion, figure->status,
                      figure->action,       figure->form,  figure->power, figure->warps,
                      figure->offers_boost, figure->faded };
    return known;
}

/* Whoever stops falling and rises, just above an offer, has taken it. */
static void watch_boost(Figures *figures, const DrawList *list, vec3s feet)
{
    const float height = in_blocks(list->scene->stage->profile->height);
    for (size_t i = 0; i < MAX_BOOSTERS && i < figures->booster_count; i++) {
        Trace *booster = &figures->traces[figures->boosters[i]];
        const vec3s gap = glms_vec3_sub(feet, booster->motion.feet);
        if (booster->offers_boost && booster->frame + 1 >= figures->frame &&
            fmaxf(fabsf(gap.x), fabsf(gap.z)) < 1.2F && gap.y > 0 && gap.y < height + 1) {
            booster->landed = list->time;
            start_burst(figures, list, BURST_BOOST, raised(booster->motion.feet, height));
            return;
        }
    }
}

static void watch(Figures *figures, const DrawList *list, const Figure *figure)
{
    Trace *trace = &figures->traces[figure->id];
    const Trace was = *trace;
    const bool known = follow(figures, list, figure, trace);
    if (figure->offers_boost && !(known && was.offers_boost)) {
        figures->boosters[figures->booster_count++ % MAX_BOOSTERS] = figure->id;
    }
    if (!known) {
        return;
    }
    const vec3s feet = figure_feet(figure);
    const float waist = in_blocks(list->scene->stage->profile->height) / 2;
    const bool was_airborne = was.action == ACTION_JUMP || was.action == ACTION_AIR;
    if (was.status == PLAYER_OUT && figure->status == PLAYER_PLAYING &&
        list->scene->stage->rules->hatching) {
        start_burst(figures, list, BURST_HATCH, raised(feet, waist));
        start_burst(figures, list, BURST_DUST, raised(feet, 0.1F));
    } else if (was.warps != figure->warps) {
        start_burst(figures, list, BURST_DEATH, raised(was.motion.feet, waist));
        start_burst(figures, list, BURST_PICKUP, raised(feet, waist));
    } else if (was.form != figure->form) {
        start_burst(figures, list, burst_of_change(was.form, figure), raised(feet, waist));
    } else if (was.power != figure->power) {
        start_burst(figures, list, figure->power == POWER_NONE ? BURST_DUST : BURST_PICKUP,
                    raised(feet, waist));
    } else if (was.action == ACTION_AIR && figure->action == ACTION_JUMP) {
        watch_boost(figures, list, feet);
    } else if (was_airborne && figure->action == ACTION_SWIM) {
        start_burst(figures, list, BURST_SPLASH, raised(feet, waist));
    } else if (was_airborne && !figure_is_in_the_air(figure)) {
        start_burst(figures, list, BURST_DUST, raised(feet, 0.1F));
        trace->landed = list->time;
    }
}

/* Whoever is close enough to the lens to fill the screen, or stands between it and the player whom
 * it follows, is seen through. */
static float opacity_of(const DrawList *list, const Figure *figure, float height)
{
    const vec3s eye = raised(list->view->pose.eye, -height / 2);
    const vec3s to_them = glms_vec3_sub(figure_feet(figure), eye);
    const Figure *subject = list->subject ? list->subject : &list->scene->me;
    const vec3s to_us = glms_vec3_sub(figure_feet(subject), eye);
    const float along = glms_vec3_dot(to_them, glms_vec3_normalize(to_us));
    const float aside = glms_vec3_distance(to_them, glms_vec3_scale_as(to_us, along)) / height;
    const float clear =
        fmaxf(3 * aside - 0.8F, 1.5F - 3 * (glms_vec3_norm(to_us) - along) / height);
    const float opacity = fminf(glms_vec3_norm(to_them) / height - 0.5F, clear);
    const float looming = billboards_looming(list, figure_feet(figure));
    return glm_clamp(opacity, 0.25F, 1) * (1 - looming) * (figure->blinked_out ? 0.2F : 1) *
           (1 - figure->faded);
}

static void draw_body(DrawList *list, const Figure *figure, const Trace *trace, Colour colour,
                      Colour accent)
{
    const bool ours = figure == &list->scene->me;
    if (figure->power == POWER_POTION) {
        colour = colour_faded(colour, ours ? OWN_INVISIBILITY : INVISIBILITY);
    }
    const bool egg = figure->status == PLAYER_OUT;
    const double since_landing = list->time - trace->landed;
    Billboard body =
        egg ? body_egg(list, figure) : body_billboard(list, figure, &trace->motion, since_landing);
    body.colour = colour;
    body.accent = accent;
    body.sheer = colour.a < UINT8_MAX;
    /* In front of objects at the same place, and our own player in front of all. */
    body.depth = ours ? -0.1F : -0.05F;
    body.pull = -body.depth / 2;
    billboards_add(list, body);
    if (egg) {
        return;
    }
    Billboard headwear;
    if (body_headwear(list, figure, &trace->motion, since_landing, &body, &headwear)) {
        billboards_add(list, headwear);
    }
    player_effects_draw(list, figure, &trace->motion, (float)colour.a / UINT8_MAX);
}

/* It is not watched, so its landings and deaths leave no bursts. */
static void draw_ghost(Figures *figures, DrawList *list, const Figure *ghost)
{
    const float height = in_blocks(list->scene->stage->profile->height);
    const float opacity = fminf(opacity_of(list, ghost, height), GHOST_OPACITY);
    follow(figures, list, ghost, &figures->ghost);
    draw_body(list, ghost, &figures->ghost, colour_faded(colour_of(0xE8F4FF), opacity), WHITE);
}

/* It wears what we do, and glows in our colour. */
static void draw_own_ghost(Figures *figures, DrawList *list, Figure ghost)
{
    const float height = in_blocks(list->scene->stage->profile->height);
    const float opacity = fminf(opacity_of(list, &ghost, height), GHOST_OPACITY);
    const Colour dye = figure_colour(&list->scene->me);
    ghost.appearance = list->scene->me.appearance;
    follow(figures, list, &ghost, &figures->own_ghost);
    draw_body(list, &ghost, &figures->own_ghost, colour_faded(WHITE, opacity), dye);
    Billboard halo = billboard_disc(list, DISC_SOFT, raised(figure_feet(&ghost), height / 2),
                                    1.5F * height, colour_faded(dye, 0.7F * opacity));
    billboards_add(list, halo);
}

static void draw_figure(DrawList *list, const Figure *figure, const Trace *trace)
{
    const bool ours = figure == &list->scene->me;
    const float height = in_blocks(list->scene->stage->profile->height);
    const vec3s feet = figure_feet(figure);
    /* A flier may be far above the screen, and its shadow on it. */
    const bool flying = FORMS[figure->form].airborne;
    const Stage *stage = list->scene->stage;
    const bool hatches = stage->rules->hatching && stage->mode == MODE_COOP;
    if ((figure->status == PLAYER_OUT && !hatches) ||
        !view_sees(list->view, raised(feet, height / 2), (flying ? 12.0F : 4) * height)) {
        return;
    }
    if ((ours || figure->power != POWER_POTION) && figure->faded <= 0.5F) {
        shadows_add(list, feet, 1.5F * in_blocks(figure_box(list->scene, figure).half_width));
    }
    if (ours && figure_flies(list->scene, figure) && !draw_list_is_side_on(list)) {
        shadows_add_plumb_line(list, feet);
    }
    draw_body(list, figure, trace, colour_faded(WHITE, opacity_of(list, figure, height)),
              figure_colour(figure));
    gestures_draw_emote(list, figure, figure_colour(figure));
}

/* Those of players who are buried in a crowd are left out with them. */
static void draw_afterimages(const Figures *figures, DrawList *list)
{
    const Scene *scene = list->scene;
    for (uint32_t i = 0; i < scene->afterimage_count; i++) {
        const Figure *figure = &scene->afterimages[i];
        if (figures->traces[figure->id].frame == figures->frame) {
            const Trace still = { .landed = -1, .motion = figure_motion_start(figure) };
            draw_figure(list, figure, &still);
        }
    }
}

void figures_draw(Figures *figures, DrawList *list)
{
    const Scene *scene = list->scene;
    /* A gap in the count makes everyone a newcomer to a new world. */
    figures->frame += figures->world_serial == scene->world_serial ? 1 : 2;
    figures->world_serial = scene->world_serial;
    if (!scene->spectating || scene->followed) {
        watch(figures, list, &scene->me);
        draw_figure(list, &scene->me, &figures->traces[scene->me.id]);
        player_effects_draw_parked(list, figure_colour(&scene->me));
    }
    crowd_culling_find_buried(scene, list->view, figures->buried);
    for (uint32_t i = 0; i < scene->other_count; i++) {
        if (!figures->buried[i]) {
            watch(figures, list, &scene->others[i]);
            draw_figure(list, &scene->others[i], &figures->traces[scene->others[i].id]);
        }
    }
    draw_afterimages(figures, list);
    if (scene->ghost && scene->ghost->status != PLAYER_OUT) {
        draw_ghost(figures, list, scene->ghost);
    }
    if (scene->own_ghost && scene->own_ghost->status != PLAYER_OUT) {
        draw_own_ghost(figures, list, *scene->own_ghost);
    }
    gestures_draw_pings(list);
    celebration_draw(list);
    for (size_t i = 0; i < MAX_BURSTS && i < figures->burst_count; i++) {
        const Started *started = &figures->bursts[i];
        particles_draw(list, started->burst, started->origin, (float)(list->time - started->time));
    }
}

#include "client/render/players.h"

#include <stdlib.h>

#include "client/render/billboards.h"
#include "client/render/body_sprites.h"
#include "client/render/crowd_culling.h"
#include "client/render/particles.h"
#include "client/render/shadows.h"
#include "client/render/trappings.h"
#include "shared/base/memory.h"

enum { MAX_BURSTS = 24 };

static const float GHOST_OPACITY = 0.5F;
/* Of someone who has drunk a potion, to themselves and to others. */
static const float OWN_INVISIBILITY = 0.45F;
static const float INVISIBILITY = 0.16F;

/* A player as last seen. */
typedef struct Trace {
    uint64_t frame;
    double landed; /* The time. */
    FigureMotion motion;
    Action action;
    Form form;
    Power power;
    uint8_t warps;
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
    Trace ghost;                  /* Its id need be nobody's. */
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

Colour player_colour(uint16_t id)
{
    /* No yellow, which is Blupi's own. */
    static const uint32_t COLOURS[] = {
        0x2068FF, 0xFF2020, 0x10C040, 0xC050FF, 0x18D8E0, 0xFF70C0,
        0xFF8418, 0xF4F4F4, 0x9BE020, 0x7A68FF, 0x10A890, 0xB87848
    };
    return colour_of(COLOURS[id % COUNT_OF(COLOURS)]);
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
    if (known && trace->warps == figure->warps) {
        figure_motion_follow(&trace->motion, figure, list->elapsed);
    } else {
        trace->motion = figure_motion_start(figure);
        trace->landed = -1;
    }
    *trace = (Trace){ figures->frame, trace->landed, trace->motion, figure->action,
                      figure->form,   figure->power, figure->warps };
    return known;
}

static void watch(Figures *figures, const DrawList *list, const Figure *figure)
{
    Trace *trace = &figures->traces[figure->id];
    const Trace was = *trace;
    if (!follow(figures, list, figure, trace)) {
        return;
    }
    const vec3s feet = figure_feet(figure);
    const float waist = in_blocks(list->scene->stage->profile->height) / 2;
    const bool was_airborne = was.action == ACTION_JUMP || was.action == ACTION_AIR;
    if (was.warps != figure->warps) {
        start_burst(figures, list, BURST_DEATH, raised(was.motion.feet, waist));
        start_burst(figures, list, BURST_PICKUP, raised(feet, waist));
    } else if (was.form != figure->form) {
        start_burst(figures, list, burst_of_change(was.form, figure), raised(feet, waist));
    } else if (was.power != figure->power) {
        start_burst(figures, list, figure->power == POWER_NONE ? BURST_DUST : BURST_PICKUP,
                    raised(feet, waist));
    } else if (was_airborne && figure->action == ACTION_SWIM) {
        start_burst(figures, list, BURST_SPLASH, raised(feet, waist));
    } else if (was_airborne && !figure_is_in_the_air(figure)) {
        start_burst(figures, list, BURST_DUST, raised(feet, 0.1F));
        trace->landed = list->time;
    }
}

/* Whoever is close enough to the lens to fill the screen, or stands between it and our own player,
 * is seen through. */
static float opacity_of(const DrawList *list, const Figure *figure, float height)
{
    const vec3s eye = raised(list->view->pose.eye, -height / 2);
    const vec3s to_them = glms_vec3_sub(figure_feet(figure), eye);
    const vec3s to_us = glms_vec3_sub(figure_feet(&list->scene->me), eye);
    const float along = glms_vec3_dot(to_them, glms_vec3_normalize(to_us));
    const float aside = glms_vec3_distance(to_them, glms_vec3_scale_as(to_us, along)) / height;
    const float clear =
        fmaxf(3 * aside - 0.8F, 1.5F - 3 * (glms_vec3_norm(to_us) - along) / height);
    const bool we_show = list->scene->me.status != PLAYER_OUT;
    const float opacity = fminf(glms_vec3_norm(to_them) / height - 0.5F, we_show ? clear : 1);
    return glm_clamp(opacity, 0.25F, 1) * (figure->blinked_out ? 0.2F : 1);
}

static void draw_body(DrawList *list, const Figure *figure, const Trace *trace, Colour colour,
                      Colour accent)
{
    const bool ours = figure == &list->scene->me;
    if (figure->power == POWER_POTION) {
        colour = colour_faded(colour, ours ? OWN_INVISIBILITY : INVISIBILITY);
    }
    Billboard body = body_billboard(list, figure, &trace->motion, list->time - trace->landed);
    body.colour = colour;
    body.accent = accent;
    body.sheer = colour.a < UINT8_MAX;
    /* In front of objects at the same place, and our own player in front of all. */
    body.depth = ours ? -0.1F : -0.05F;
    body.pull = -body.depth / 2;
    billboards_add(list, body);
    trappings_draw(list, figure, &trace->motion, (float)colour.a / UINT8_MAX);
}

/* It is not watched, so its landings and deaths leave no bursts. */
static void draw_ghost(Figures *figures, DrawList *list, const Figure *ghost)
{
    const float height = in_blocks(list->scene->stage->profile->height);
    const float opacity = fminf(opacity_of(list, ghost, height), GHOST_OPACITY);
    follow(figures, list, ghost, &figures->ghost);
    draw_body(list, ghost, &figures->ghost, colour_faded(colour_of(0xE8F4FF), opacity), WHITE);
}

static void draw_figure(Figures *figures, DrawList *list, const Figure *figure)
{
    const bool ours = figure == &list->scene->me;
    const float height = in_blocks(list->scene->stage->profile->height);
    const vec3s feet = figure_feet(figure);
    /* A flier may be far above the screen, and its shadow on it. */
    const bool flying = FORMS[figure->form].airborne;
    if (figure->status == PLAYER_OUT ||
        !view_sees(list->view, raised(feet, height / 2), (flying ? 12.0F : 4) * height)) {
        return;
    }
    if (ours || figure->power != POWER_POTION) {
        shadows_add(list, feet, 1.5F * in_blocks(figure_box(list->scene, figure).half_width));
    }
    if (ours && figure_flies(list->scene, figure) && !draw_list_is_side_on(list)) {
        shadows_add_plumb_line(list, feet);
    }
    draw_body(list, figure, &figures->traces[figure->id],
              colour_faded(WHITE, opacity_of(list, figure, height)), player_colour(figure->id));
}

void figures_draw(Figures *figures, DrawList *list)
{
    const Scene *scene = list->scene;
    /* A gap in the count makes everyone a newcomer to a new world. */
    figures->frame += figures->world_serial == scene->world_serial ? 1 : 2;
    figures->world_serial = scene->world_serial;
    watch(figures, list, &scene->me);
    draw_figure(figures, list, &scene->me);
    trappings_draw_parked(list, player_colour(scene->me.id));
    crowd_culling_find_buried(scene, list->view, figures->buried);
    for (uint32_t i = 0; i < scene->other_count; i++) {
        if (!figures->buried[i]) {
            watch(figures, list, &scene->others[i]);
            draw_figure(figures, list, &scene->others[i]);
        }
    }
    if (scene->ghost && scene->ghost->status != PLAYER_OUT) {
        draw_ghost(figures, list, scene->ghost);
    }
    for (size_t i = 0; i < MAX_BURSTS && i < figures->burst_count; i++) {
        const Started *started = &figures->bursts[i];
        particles_draw(list, started->burst, started->origin, (float)(list->time - started->time));
    }
}

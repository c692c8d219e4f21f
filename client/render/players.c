#include "client/render/players.h"

#include <stdlib.h>

#include "client/render/billboards.h"
#include "client/render/camera.h"
#include "client/render/crowd_culling.h"
#include "client/render/particles.h"
#include "client/render/shadows.h"
#include "shared/base/memory.h"

enum { MAX_BURSTS = 24 };

/* Of a cell of Blupi's sheet: how much he fills when standing, and where his soles are. */
static const float BODY_SHARE = 0.84F;
static const float GROUND_LINE = 0.03F;

static const float GHOST_OPACITY = 0.5F;

/* A player as last seen. */
typedef struct Trace {
    uint64_t frame;
    double landed; /* The time. */
    vec3s feet;
    Action action;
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
    if (view_sees(list->view, origin, 2)) {
        figures->bursts[figures->burst_count++ % MAX_BURSTS] =
            (Started){ burst, origin, list->time };
    }
}

static void watch(Figures *figures, const DrawList *list, const Figure *figure)
{
    Trace *trace = &figures->traces[figure->id];
    const vec3s feet = figure_feet(figure);
    const float waist = in_blocks(list->scene->stage->profile->height) / 2;
    const bool was_airborne = trace->action == ACTION_JUMP || trace->action == ACTION_AIR;
    if (trace->frame != figures->frame - 1) {
        trace->landed = -1;
    } else if (trace->warps != figure->warps) {
        start_burst(figures, list, BURST_DEATH, raised(trace->feet, waist));
        start_burst(figures, list, BURST_PICKUP, raised(feet, waist));
    } else if (was_airborne && figure->action == ACTION_SWIM) {
        start_burst(figures, list, BURST_SPLASH, raised(feet, waist));
    } else if (was_airborne && figure->action != ACTION_JUMP && figure->action != ACTION_AIR) {
        start_burst(figures, list, BURST_DUST, raised(feet, 0.1F));
        trace->landed = list->time;
    }
    *trace = (Trace){ figures->frame, trace->landed, feet, figure->action, figure->warps };
}

static Frame choose_frame(const DrawList *list, const Figure *figure, const Trace *trace)
{
    const Clip *const *poses = list->art->poses;
    if (figure->status == PLAYER_FINISHED) {
        return clip_frame(poses[POSE_WIN], draw_list_step(list), 180);
    }
    const float turn = billboard_turn(list, trace->feet, figure->yaw);
    if (figure->form == FORM_FLAT && figure->action == ACTION_STOP) {
        return clip_frame(poses[POSE_HURT], draw_list_step(list), turn);
    }
    const int64_t since_landing = (int64_t)((list->time - trace->landed) * STEPS_PER_SECOND);
    if (figure->action == ACTION_STOP && since_landing < clip_length(poses[POSE_LAND])) {
        return clip_frame(poses[POSE_LAND], since_landing, turn);
    }
    return clip_frame(poses[figure->action], figure->action_ticks / TICKS_PER_FRAME, turn);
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
    const float size = in_blocks(list->scene->stage->profile->height) / BODY_SHARE;
    Billboard body = {
        .anchor = figure_feet(figure),
        .anchor_height = GROUND_LINE,
        .width = size * (figure->form == FORM_FLAT ? 1.35F : 1),
        .height = size * (figure->form == FORM_FLAT ? 0.35F : 1),
        .colour = colour,
        .accent = accent,
        .sheer = colour.a < UINT8_MAX,
        /* In front of objects at the same place, and our own player in front of all. */
        .depth = figure == &list->scene->me ? -0.1F : -0.05F,
    };
    billboard_show(&body, list->art, &list->art->blupi_sheet, choose_frame(list, figure, trace));
    billboards_add(list, body);
}

/* It is not watched, so it raises no dust, and its id need be nobody's. */
static void draw_ghost(DrawList *list, const Figure *ghost)
{
    const float height = in_blocks(list->scene->stage->profile->height);
    const float opacity = fminf(opacity_of(list, ghost, height), GHOST_OPACITY);
    const Trace trace = { .landed = -1, .feet = figure_feet(ghost) };
    draw_body(list, ghost, &trace, colour_faded(colour_of(0xE8F4FF), opacity), WHITE);
}

static void draw_figure(Figures *figures, DrawList *list, const Figure *figure)
{
    const Profile *profile = list->scene->stage->profile;
    const float height = in_blocks(profile->height);
    const vec3s feet = figure_feet(figure);
    const vec3s middle = raised(feet, height / 2);
    if (figure->status == PLAYER_OUT || !view_sees(list->view, middle, 4 * height)) {
        return;
    }
    shadows_add(list, feet, 1.5F * in_blocks(profile->half_width));

    const float opacity = opacity_of(list, figure, height);
    draw_body(list, figure, &figures->traces[figure->id], colour_faded(WHITE, opacity),
              player_colour(figure->id));
    if (figure->shielded) {
        Billboard bubble = billboard_of(list, list->art->sprites[SPRITE_BUBBLE],
                                        draw_list_step(list), middle, 1.5F * height);
        bubble.sheer = true;
        billboards_add(list, bubble);
    }
}

void figures_draw(Figures *figures, DrawList *list)
{
    const Scene *scene = list->scene;
    /* A gap in the count makes everyone a newcomer to a new world. */
    figures->frame += figures->world_serial == scene->world_serial ? 1 : 2;
    figures->world_serial = scene->world_serial;
    watch(figures, list, &scene->me);
    draw_figure(figures, list, &scene->me);
    crowd_find_buried(scene, list->view, figures->buried);
    for (uint32_t i = 0; i < scene->other_count; i++) {
        if (!figures->buried[i]) {
            watch(figures, list, &scene->others[i]);
            draw_figure(figures, list, &scene->others[i]);
        }
    }
    if (scene->ghost && scene->ghost->status != PLAYER_OUT) {
        draw_ghost(list, scene->ghost);
    }
    for (size_t i = 0; i < MAX_BURSTS && i < figures->burst_count; i++) {
        const Started *started = &figures->bursts[i];
        particles_draw(list, started->burst, started->origin, (float)(list->time - started->time));
    }
}

/* Along every solution in tests/campaign, on every tick, the player can be seen. */
#include <cglm/struct.h>
#include <glob.h>
#include <stdio.h>

#include "client/render/billboards.h"
#include "client/render/cutaway.h"
#include "client/render/cutaway_motion.h"
#include "client/render/drawn_world.h"
#include "client/render/gates.h"
#include "client/render/objects.h"
#include "client/render/wires.h"
#include "client/session/figure_interpolation.h"
#include "shared/formats/input_script.h"
#include "shared/formats/world_file.h"
#include "shared/platform/file.h"
#include "shared/sim/round.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"

enum { PAIR = 2 };

/* A walker's height, as shares of the screen's. */
static const float SMALLEST = 0.06F, LARGEST = 0.3F;

/* Whether something at a point would hide what is behind it. Rock is not drawn where more than half
 * of it is cut, and a prop's picture is nowhere as large as its cell. */
static bool blocks_sight(const DrawList *list, vec3s point)
{
    const Moment *moment = &list->scene->moment;
    const Cell cell = cell_holding(point);
    const BlockId id = drawn_world_block(moment->world, cell);
    const Shape shape = art_shape(list->art, moment->world, id);
    if (shape == SHAPE_CUBE || (id != ID_AIR && cell_is_solid(moment, cell))) {
        return cutaway_cone_cut(&list->cone, point) * cutaway_strength(&list->cone, PASS_SOLID) <
               0.5F;
    }
    return (shape == SHAPE_PLANT || shape == SHAPE_PANEL) && !draw_list_is_side_on(list) &&
           cutaway_cone_cut(&list->cone, point) * cutaway_strength(&list->cone, PASS_CUTOUT) < 0.5F;
}

/* How far a ray goes to meet a quad, or INFINITY. cglm takes nothing as const, hence the copy. */
static float distance_to(Quad quad, vec3s from, vec3s way)
{
    Vertex *corners = quad.corners;
    for (int32_t i = 1; i <= 2; i++) {
        float distance = 0;
        if (glm_ray_triangle(from.raw, way.raw, corners[0].position.raw, corners[i].position.raw,
                             corners[i + 1].position.raw, &distance)) {
            return distance;
        }
    }
    return INFINITY;
}

/* Whether a sprite that is not faint lies over the middle of the body's own. */
static bool is_covered(const DrawList *list, const Mesh *sprites)
{
    const View *view = list->view;
    const float height = in_blocks(list->scene->stage->profile->height);
    const vec3s middle = moved(figure_feet(list->subject), view->up, height / 2);
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(middle, view->pose.eye));
    const float pull = 0.35F + height * fabsf(view->forward.y);
    const float body = glms_vec3_distance(middle, view->pose.eye) - pull;
    for (uint32_t i = 0; i < sprites->count; i++) {
        const Quad *quad = &sprites->quads[i];
        if (quad->corners[0].colour.a > UINT8_MAX / 2 &&
            distance_to(*quad, view->pose.eye, way) < body) {
            return true;
        }
    }
    return false;
}

/* In small steps and by triangles, so as to share nothing with how the game looks for walls. */
static bool is_visible(const DrawList *list, vec3s point)
{
    const float step = 0.2F, pull = 0.25F; /* A body is drawn that much nearer than it is. */
    const vec3s eye = list->view->pose.eye;
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(eye, point));
    const vec3s from = moved(point, way, pull);
    /* Side-on, only the player's own layer is drawn in front of them. */
    const float length = draw_list_is_side_on(list) ? 1 : glms_vec3_distance(from, eye);
    for (int32_t i = 0; (float)i * step < length; i++) {
        if (blocks_sight(list, moved(from, way, (float)i * step))) {
            return false;
        }
    }
    const Mesh *solids = &list->blocks[PASS_SOLID];
    for (uint32_t i = 0; i < solids->count; i++) {
        const float distance = distance_to(solids->quads[i], from, way);
        if (distance < glms_vec3_distance(from, eye) &&
            cutaway_cone_cut(&list->cone, moved(from, way, distance)) * list->cone.strength <
                0.5F) {
            return false;
        }
    }
    return true;
}

/* NULL if all is well. */
static const char *fault_of(const DrawList *list)
{
    const Stage *stage = list->scene->stage;
    const View *view = list->view;
    const vec3s feet = figure_feet(list->subject);
    const float height = in_blocks(stage_body(stage, list->subject->form).height);
    if (!view_sees(view, feet, 0) || !view_sees(view, raised(feet, height), 0)) {
        return "off the screen";
    }
    vec2s low, high;
    view_project(view, feet, &low);
    view_project(view, moved(feet, view->up, in_blocks(stage->profile->height)), &high);
    const float size = (low.y - high.y) / (float)view->extent.height;
    if (size < SMALLEST || size > LARGEST) {
        return size < SMALLEST ? "too small" : "too large";
    }
    if (!is_visible(list, raised(feet, height / 2))) {
        return "hidden";
    }
    if (is_covered(list, &list->sprites) || is_covered(list, &list->sheer_sprites)) {
        return "behind a sprite";
    }
    const bool floor_is_whole = cutaway_cone_cut(&list->cone, feet) == 0;
    return floor_is_whole ? NULL : "standing on nothing";
}

/* One player's screen. */
typedef struct Watcher {
    View view;
    const char *script_path;
    Wires *wires;
    Script script;
    DrawList list;
    Scene scene;
    int32_t frame_ticks; /* From one frame to the next. */
    CutawayMotion motion;
    Camera camera;
} Watcher;

/* Gathers things as the renderer does, but for speed only those near the line of sight. */
static void gather_what_is_between(Watcher *watcher)
{
    DrawList *list = &watcher->list;
    const View *view = list->view;
    const vec3s feet = figure_feet(list->subject);
    const vec3s low = glms_vec3_minv(feet, view->pose.eye);
    const vec3s high = glms_vec3_maxv(raised(feet, 1), view->pose.eye);
    View narrow = *view;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const vec3s in = direction_of(FACES[face].out);
        narrow.planes[face] =
            glms_vec4(in, -fminf(glms_vec3_dot(in, low), glms_vec3_dot(in, high)));
    }
    draw_list_clear(list);
    list->view = &narrow;
    const World *world = list->scene->stage->world;
    if (world->wiring.gate_count > 0) {
        const CellRange between = { cell_holding(low), cell_holding(high) };
        FOR_EACH_CELL (cell, between) {
            if (world_kind(world, world_block(world, cell)) == BLOCK_GATE) {
                gate_draw_cell(list, cell, world_block(world, cell));
            }
        }
    }
    objects_draw(list);
    wires_draw(watcher->wires, list);
    list->view = view;
    billboards_thin(list);
    list->cone = cutaway_motion_follow(&watcher->motion, list);
    cutaway_thin_grilles(list);
    billboards_finish(list);
}

static void watcher_open(Watcher *watcher, const Art *art, const World *world,
                         const char *script_path, int32_t frame_ticks)
{
    static const Sunlight NO_SUNLIGHT;
    *watcher = (Watcher){
        .script_path = script_path,
        .frame_ticks = frame_ticks,
        .list = { .scene = &watcher->scene,
                  .view = &watcher->view,
                  .subject = &watcher->scene.me,
                  .art = art,
                  .sunlight = &NO_SUNLIGHT,
                  .elapsed = (float)frame_ticks / TICKS_PER_SECOND },
        .wires = wires_create(world),
    };
    Error error;
    ck_assert_msg(script_load(&watcher->script, script_path, &error), "%s", error.text);
}

static void watcher_close(Watcher *watcher)
{
    wires_destroy(watcher->wires);
    draw_list_free(&watcher->list);
    script_free(&watcher->script);
}

static void watch_tick(Watcher *watcher, const Stage *stage, const Progress *progress,
                       const Player *player)
{
    if (player->clock % watcher->frame_ticks != 0) {
        return;
    }
    watcher->scene = (Scene){
        .stage = stage,
        .moment = moment_of(stage->world, progress, player->clock),
        .fraction = 1,
        .player = player,
        .me = figure_between(player, player, stage->world, 1),
    };
    watcher->view = view_of(camera_update(&watcher->camera, &watcher->scene, watcher->list.elapsed),
                            (Extent){ 1280, 720 });
    gather_what_is_between(watcher);
    const char *fault = fault_of(&watcher->list);
    if (fault) {
        ck_abort_msg("%s: the player is %s on tick %d", watcher->script_path, fault, player->clock);
    }
}

static void watch_alone(const Art *art, const World *world, const char *script_path,
                        int32_t frame_ticks)
{
    Watcher watcher;
    watcher_open(&watcher, art, world, script_path, frame_ticks);
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_RACE);
    Progress progress;
    progress_init(&progress, world);
    Player player = player_start(&stage, &progress, 0, 0);
    const int32_t length = script_length(&watcher.script);
    for (int32_t tick = 1; tick <= length; tick++) {
        player_step(&stage, &progress, &player, script_input(&watcher.script, tick));
        watch_tick(&watcher, &stage, &progress, &player);
    }
    progress_free(&progress);
    watcher_close(&watcher);
}

/* `first_path` is KEY.1.script. */
static void watch_pair(const Art *art, const World *world, const char *first_path,
                       int32_t frame_ticks)
{
    const Stage stage = stage_of(world, PROFILE_OF_WORLD, MODE_COOP);
    Round round;
    round_init(&round, &stage, PAIR, 0);
    Path paths[PAIR];
    Watcher watchers[PAIR];
    int32_t length = 0;
    for (uint32_t id = 0; id < PAIR; id++) {
        snprintf(paths[id].text, sizeof paths[id].text, "%.*s%u.script",
                 (int)(strlen(first_path) - strlen("1.script")), first_path, id + 1);
        watcher_open(&watchers[id], art, world, paths[id].text, frame_ticks);
        length = max_i32(length, script_length(&watchers[id].script));
        round_enter(&round, id);
    }
    while (round.phase != ROUND_RESULTS && round.clock < length) {
        for (uint32_t id = 0; id < PAIR && round.clock >= 0; id++) {
            round.seats[id].input = script_input(&watchers[id].script, round.clock + 1);
        }
        round_step(&round);
        for (uint32_t id = 0; id < PAIR; id++) {
            watch_tick(&watchers[id], &round.stage, &round.team, &round.seats[id].player);
        }
    }
    for (uint32_t id = 0; id < PAIR; id++) {
        ck_assert_msg(round.seats[id].score.best_time > 0, "%s does not finish", paths[id].text);
        watcher_close(&watchers[id]);
    }
    round_free(&round);
}

static void watch(const Art *art, const char *world_path, const char *script_path,
                  int32_t frame_ticks)
{
    Warnings warnings = { 0 };
    Error error;
    World *world = world_load(world_path, &warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    (world->players > 1 ? watch_pair : watch_alone)(art, world, script_path, frame_ticks);
    world_destroy(world);
}

/* Watches each script that matches, and returns how many there were. */
static size_t watch_all(const char *pattern, Path (*world_named)(const char *name),
                        int32_t frame_ticks)
{
    glob_t scripts;
    ck_assert_int_eq(glob(pattern, 0, NULL, &scripts), 0);
    Art *art = shipped_art();
    size_t watched = 0;
    for (size_t i = 0; i < scripts.gl_pathc; i++) {
        char name[128];
        snprintf(name, sizeof name, "%s", strrchr(scripts.gl_pathv[i], '/') + 1);
        *strrchr(name, '.') = '\0';
        const Path world = world_named(name);
        if (world.text[0] != '\0') {
            watch(art, world.text, scripts.gl_pathv[i], frame_ticks);
            watched++;
        }
    }
    art_destroy(art);
    globfree(&scripts);
    return watched;
}

/* Empty for a team's second script, such as locks.2, which is played with the first. */
static Path shipped_world(const char *name)
{
    const int length = (int)strcspn(name, ".");
    return strcmp(name + length, ".2") == 0 ? (Path){ "" }
                                            : path_of_asset("worlds/%.*s.world", length, name);
}

static Path sample_world(const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, BLUPI_SAMPLES "/%s/%s", strrchr(name, '.') + 1, name);
    return path;
}

START_TEST(the_player_is_seen_all_through_each_shipped_world)
{
    ck_assert_uint_ge(watch_all(BLUPI_TESTS "/campaign/*.script", shipped_world, 1), 18);
}
END_TEST

START_TEST(the_player_is_seen_all_through_each_sample)
{
    ck_assert_uint_ge(
        watch_all(BLUPI_TESTS "/campaign/samples/*.script", sample_world, SAMPLE_FRAME_TICKS), 40);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = SUITE_OF("sight", the_player_is_seen_all_through_each_shipped_world);
    if (BLUPI_SAMPLES[0] != '\0') {
        suite_add_loop(suite, the_player_is_seen_all_through_each_sample, 1);
    }
    return suite;
}

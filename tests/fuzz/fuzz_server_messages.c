/* What a server may say to a real session after decryption. */
#include <math.h>

#include "client/bot/random_edits.h"
#include "tests/fuzz/fuzz.h"
#include "tests/lab/impostor.h"

enum { MAX_RECORDS = 48 };

static void check_company(const Scene *scene)
{
    fuzz_require(scene->marker_count <= MAX_MARKERS && scene->placing_count <= MAX_PLACINGS);
    fuzz_require(!scene->followed || scene->followed->action < ACTION_COUNT);
    fuzz_require(!scene->own_ghost || scene->own_ghost->action < ACTION_COUNT);
    fuzz_require(!scene->split || (scene->split->time > 0 && scene->split->age >= 0));
    for (uint32_t i = 0; i < scene->ping_count; i++) {
        fuzz_require(scene->pings[i].age >= 0 && scene->pings[i].by.appearance.hat < HAT_COUNT);
    }
    for (uint32_t i = 0; i < scene->news_count; i++) {
        fuzz_require(scene->news[i].kind != NEWS_KEY || scene->news[i].value < KEY_COLOURS);
    }
    for (uint32_t i = 0; scene->campaign && i < scene->campaign->portal_count; i++) {
        fuzz_require(scene->campaign->portals[i].object < scene->stage->world->object_count);
    }
}

static void check_building(const BuildScene *building)
{
    fuzz_require(building->edit_count <= EDIT_LINES);
    for (uint32_t i = 0; i < building->builder_count; i++) {
        const Gaze *gaze = &building->builders[i].gaze;
        fuzz_require(isfinite(gaze->eye[AXIS_X] + gaze->yaw + gaze->pitch));
        fuzz_require(gaze->box.first.x <= gaze->box.last.x);
    }
}

/* So that what the server says meets edits that are pending, and a test. */
static void build(Session *session, Random *random)
{
    Error ignored;
    if (session_document(session) && random_edit(session, random) && random_percent(random, 10)) {
        session_start_test(session, NULL, &ignored);
    }
}

static void check_scene(Client *client, const Scene *scene)
{
    (void)client;
    check_company(scene);
    if (scene->building) {
        check_building(scene->building);
    }
    fuzz_require(scene->fraction >= 0 && scene->fraction <= 1);
    fuzz_require(scene->leader_count <= MAX_LEADERS);
    fuzz_require(!scene->ghost || scene->ghost->action < ACTION_COUNT);
    for (uint32_t i = 0; i <= scene->other_count; i++) {
        const Figure *figure = i < scene->other_count ? &scene->others[i] : &scene->me;
        fuzz_require(figure->form < FORM_COUNT && figure->power < POWER_COUNT);
        fuzz_require(figure->emote < EMOTE_COUNT && figure->appearance.colour < DYE_COUNT);
        fuzz_require(figure->action < ACTION_COUNT && figure->action_ticks >= 0 &&
                     isfinite(figure->position[AXIS_X] + figure->position[AXIS_Y] +
                              figure->position[AXIS_Z] + figure->yaw));
    }
    for (uint32_t i = 0; i < scene->stage->world->object_count; i++) {
        float place[AXIS_COUNT];
        scene_object_position(scene, i, place);
        fuzz_require(isfinite(place[AXIS_X] + place[AXIS_Y] + place[AXIS_Z]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Impostor server = impostor_open(
        "size 8 8 8\nspawn 0 1 0\nobject lift 0 0 0 to 0 3 0\n"
        "object treasure 0 1 1\nblock 0 0 1 bridge\nblock 1 1 0 door-red\n" FUZZ_THINGS);
    server.victim->spec.on_frame = check_scene;
    server.round.mode = size % 2 == 1 ? MODE_RACE : MODE_COOP;
    (fuzz_wants_build_mode(data, size) ? impostor_send_document : impostor_send_world)(&server);
    Bytes input = { data, size };
    Bytes message;
    uint8_t tag = 0;
    Random random = { 1 };
    for (int32_t i = 0; i < MAX_RECORDS && fuzz_next(&input, &tag, &message); i++) {
        build(server.victim->session, &random);
        impostor_send_bytes(&server, tag % CHANNEL_COUNT, message);
        lab_run(server.lab, tick_time(tag / 16));
    }
    impostor_close(&server);
    return 0;
}

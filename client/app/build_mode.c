#include "client/app/build_mode.h"

#include <stdlib.h>

#include "client/editor_ui/flying.h"
#include "client/editor_ui/layout.h"
#include "client/session/social_requests.h"
#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/editing/document.h"
#include "shared/sim/time_text.h"

static const double SOUND_GAP = 0.07; /* Seconds, so that a drag patters and does not buzz. */
static const float NEWS_SECONDS = 4;  /* For which an edit is told beside its author's name. */

static bool submit(void *context, EditKind kind, const char *text, Error *error)
{
    Session *session = context;
    if (kind == EDIT_APPLY) {
        return session_edit(session, text, error);
    }
    return (kind == EDIT_UNDO ? session_undo : session_redo)(session, error);
}

BuildMode *build_mode_create(Session *session, bool has_built)
{
    BuildMode *mode = memory_new(1, sizeof *mode);
    mode->session = session;
    mode->editor = editor_create((EditSink){ submit, session });
    mode->checker = checker_create();
    mode->panels = panels_create(mode->editor, has_built);
    build_mode_follow(mode);
    return mode;
}

void build_mode_destroy(BuildMode *mode)
{
    if (!mode) {
        return;
    }
    palette_icons_free(&mode->icons);
    overlay_free(&mode->overlay);
    checker_destroy(mode->checker);
    free(mode->panels);
    editor_destroy(mode->editor);
    free(mode);
}

bool build_mode_is_editing(const BuildMode *mode)
{
    return mode && mode->document && !session_is_testing(mode->session);
}

bool build_mode_is_testing(const BuildMode *mode)
{
    return mode && mode->document && session_is_testing(mode->session);
}

void build_mode_follow(BuildMode *mode)
{
    const Document *document = session_document(mode->session);
    if (document == mode->document) {
        return;
    }
    mode->document = document;
    editor_set_document(mode->editor, document, session_draft(mode->session));
    checker_cancel(mode->checker); /* Revisions cannot tell whether it is still true. */
    if (!document) {
        panels_let_go(mode->panels);
    }
}

static void share_gaze(const BuildMode *mode)
{
    const EditorStatus *status = &mode->panels->status;
    const CameraPose pose = editor_pose(mode->editor);
    Gaze gaze = { .yaw = pose.yaw,
                  .pitch = -pose.pitch,
                  .pointing = status->pointing,
                  .cell = status->cell,
                  .selecting = status->sized,
                  .box = status->box };
    memcpy(gaze.eye, pose.eye.raw, sizeof gaze.eye);
    session_set_gaze(mode->session, &gaze);
}

void build_mode_update(BuildMode *mode, Extent extent, PadState pad, float elapsed)
{
    if (!build_mode_is_editing(mode)) {
        return;
    }
    EditorFrame frame = { mode->panels->facts.may_build, extent, mode->clock, .elapsed = elapsed };
    if (panels_are_laid_out(mode->panels)) {
        frame.piloting = panels_steer(mode->panels, pad, elapsed);
    }
    editor_update(mode->editor, &frame);
}

static vec3s point_at(const float blocks[AXIS_COUNT])
{
    return xyz(blocks[AXIS_X], blocks[AXIS_Y], blocks[AXIS_Z]);
}

static Colleague colleague_of(const Builder *builder, const BuildScene *building)
{
    Colleague colleague = {
        .colour = name_colour(builder->appearance, builder->id),
        .pointing = builder->gaze.pointing,
        .place = point_at(builder->gaze.pointing ? builder->pointer : builder->gaze.eye),
    };
    const char *doing = "";
    for (uint32_t i = 0; i < building->edit_count; i++) {
        const EditLine *line = &building->edits[i];
        if (line->name[0] && line->id == builder->id && line->age < NEWS_SECONDS) {
            doing = line->summary;
        }
    }
    text_clean_string(colleague.name, sizeof colleague.name, builder->name ? builder->name : "");
    text_clean_string(colleague.doing, sizeof colleague.doing,
                      builder->testing ? "is playing" : doing);
    return colleague;
}

static void tell_news(BuildMode *mode, const BuildScene *building)
{
    const BuildScene *seen = &mode->seen;
    if (building->setback.count > seen->setback.count) {
        panels_tell(mode->panels, building->setback.text, true);
    }
    if (building->save.count > seen->save.count) {
        panels_tell(mode->panels, building->save.text, building->save.failed);
    }
    if (building->test_finishes > seen->test_finishes) {
        panels_tell(mode->panels,
                    phrase("Finished in %s", time_text_of(building->test_time).text).text, false);
    }
    mode->seen = *building;
}

static WorkState work_state(const BuildScene *building)
{
    if (building->pending > 0) {
        return WORK_SENDING;
    }
    if (building->unsaved) {
        return WORK_KEPT;
    }
    return building->status.saved_as[0] ? WORK_SAVED : WORK_UNTOUCHED;
}

void build_mode_watch(BuildMode *mode, const Scene *scene, BuildFacts facts)
{
    const BuildScene *building = scene->building;
    const World *world = scene->stage->world;
    facts.may_build = building->status.may_build;
    mode->clock = scene->moment.clock;
    facts.can_undo = building->can_undo;
    facts.can_redo = building->can_redo;
    facts.testing = building->testing;
    facts.test_outdated = building->test_outdated;
    facts.side_on = world->view == VIEW_SIDE;
    facts.work = work_state(building);
    facts.check = checker_update(mode->checker, document_revision(scene->document));
    memcpy(facts.world_name, world->name, sizeof facts.world_name);
    for (uint32_t i = 0; i < building->builder_count && i < MAX_COLLEAGUES; i++) {
        facts.colleagues[facts.colleague_count++] = colleague_of(&building->builders[i], building);
    }
    facts.company =
        (uint32_t)max_i32((int32_t)scene->player_count - 1, (int32_t)building->builder_count);
    panels_set_facts(mode->panels, &facts);
    overlay_clear(&mode->overlay);
    if (build_mode_is_editing(mode)) {
        panels_listen(mode->panels, editor_show(mode->editor, &mode->overlay));
        share_gaze(mode);
    }
    tell_news(mode, building);
    panels_lay_out(mode->panels);
}

const Overlay *build_mode_overlay(BuildMode *mode, const Scene *scene)
{
    Overlay *overlay = &mode->overlay;
    check_report_show(mode->panels->facts.check, overlay);
    for (uint32_t i = 0; i < scene->building->builder_count; i++) {
        const Builder *builder = &scene->building->builders[i];
        const Gaze *gaze = &builder->gaze;
        const Colour colour = colour_of(appearance_rgb(builder->appearance, builder->id));
        if (gaze->pointing) {
            overlay_add_beam(overlay, (Beam){ point_at(gaze->eye), gaze->cell, colour });
        }
        if (gaze->selecting) {
            overlay_add_outline(overlay, (Outline){ gaze->box, colour, false });
        }
    }
    return overlay;
}

void build_mode_toggle_test(BuildMode *mode)
{
    if (session_is_testing(mode->session)) {
        session_stop_test(mode->session);
        return;
    }
    panels_let_go(mode->panels);
    Vec3 feet;
    int32_t yaw = 0;
    editor_test_start(mode->editor, &feet, &yaw);
    TestStart start = { .yaw = (float)yaw / DEGREE };
    memcpy(start.feet, point_of(feet).raw, sizeof start.feet);
    Error error;
    if (session_start_test(mode->session, &start, &error)) {
        panels_learn(mode->panels, LESSON_PLAY);
    } else {
        panels_tell(mode->panels, error.text, true);
    }
}

void build_mode_check(BuildMode *mode)
{
    const Document *document = mode->document;
    checker_start(mode->checker, document_bake(document), document_revision(document));
}

void build_mode_ping(BuildMode *mode)
{
    const EditorStatus *status = &mode->panels->status;
    if (status->pointing) {
        session_ping(mode->session, direction_of(status->cell).raw);
    }
}

Sound build_mode_take_sound(BuildMode *mode)
{
    const Panels *panels = mode->panels;
    const bool edited = panels->status.edit_count != mode->edits_heard;
    mode->edits_heard = panels->status.edit_count;
    if (!edited || panels->facts.time - mode->last_sound < SOUND_GAP) {
        return SOUND_NONE;
    }
    mode->last_sound = panels->facts.time;
    return panels->removing ? EVENT_POP : SOUND_CRATE_LAND;
}

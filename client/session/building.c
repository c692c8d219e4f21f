#include "client/session/building.h"

#include "client/session/build_loop.h"
#include "client/session/float_to_units.h"
#include "shared/base/unicode_text.h"

Document *session_document(Session *session)
{
    return session->building ? session->building->replica.document : NULL;
}

uint32_t session_draft(const Session *session)
{
    return session->building ? session->building->draft : 0;
}

static bool check_building(Session *session, Error *error)
{
    return (session_document(session) && !session->failed) ||
           FAIL(error, "no world is being built here");
}

static bool submit(Session *session, EditKind kind, Bytes text, Error *error)
{
    if (!check_building(session, error)) {
        return false;
    }
    Building *building = session->building;
    if (!building->shown.status.may_build) {
        return FAIL(error, "you may watch and play here, but the host has not let you build");
    }
    EditOutcome outcome;
    if (!replica_try(&building->replica, kind, text, &outcome, error)) {
        return false;
    }
    if (outcome.note) {
        build_notice_set(&building->shown.setback, false, outcome.note);
    }
    document_sync_send(session);
    return true;
}

bool session_edit(Session *session, const char *text, Error *error)
{
    return submit(session, EDIT_APPLY, bytes_of_string(text), error);
}

bool session_undo(Session *session, Error *error)
{
    return submit(session, EDIT_UNDO, (Bytes){ 0 }, error);
}

bool session_redo(Session *session, Error *error)
{
    return submit(session, EDIT_REDO, (Bytes){ 0 }, error);
}

bool session_save(Session *session, const char *name, Error *error)
{
    if (!check_building(session, error)) {
        return false;
    }
    Building *building = session->building;
    if (strlen(name) >= SAVE_NAME_BYTES) {
        return FAIL(error, "that name is too long for a file");
    }
    building->save = (SaveRequest){ .after = building->replica.serial };
    text_clean_string(building->save.name, SAVE_NAME_BYTES, name);
    building->shown.saving = true;
    return true;
}

static Cell cell_in_range(Cell cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] = clamp_i32(cell.at[axis], -MAX_PRESENCE_CELL, MAX_PRESENCE_CELL);
    }
    return cell;
}

void session_set_gaze(Session *session, const Gaze *gaze)
{
    if (!session_document(session)) {
        return;
    }
    BuilderPresence presence = {
        .eye = vec3_of_blocks(gaze->eye),
        .yaw = yaw_of_degrees(gaze->yaw),
        .pitch = units_of(gaze->pitch, DEGREE, FULL_TURN / 4),
        .pointing = gaze->pointing,
        .selecting = gaze->selecting,
    };
    if (gaze->pointing) {
        presence.cell = cell_in_range(gaze->cell);
    }
    if (gaze->selecting) {
        presence.box = range_between(cell_in_range(gaze->box.first), cell_in_range(gaze->box.last));
    }
    session->building->presence.flying = presence;
    session->building->presence.known = true;
}

bool session_start_test(Session *session, const TestStart *start, Error *error)
{
    if (!check_building(session, error)) {
        return false;
    }
    build_loop_start_test(session, MODE_COOP, start);
    return true;
}

void session_stop_test(Session *session)
{
    if (session_is_testing(session)) {
        test_play_end(&session->building->test);
        session->building->scripted = false;
        session->entrance.world_serial++;
    }
}

bool session_is_testing(const Session *session)
{
    return session->building && session->building->test.world;
}

/* What a builder may ask of a session while the server is in build mode. Scene.building says how
 * things stand. Whatever fails here changes nothing. */
#pragma once
#include "client/session/session_view.h"

/* The replica, with our own edits that are not yet confirmed. NULL unless building. It may be
 * another after the next session_update, and is only ever changed through the calls below. */
Document *session_document(Session *session);
/* The id of the draft that it is a replica of, or 0. */
uint32_t session_draft(const Session *session);

/* Each is in the replica on return, and in the next scene. If the server refuses it after all, it
 * is taken back, and BuildScene.setback says why. `text` is statements, a line each. */
bool session_edit(Session *session, const char *text, Error *error);
bool session_undo(Session *session, Error *error);
bool session_redo(Session *session, Error *error);

/* Asks the server to save the world among its own. BuildScene.save has the answer. */
bool session_save(Session *session, const char *name, Error *error);

/* Where we look from and what we point at, for the others to see. As often as one likes. */
void session_set_gaze(Session *session, const Gaze *gaze);

/* Plays the world as it now is, here and alone, with the usual controls, scene and events. It
 * starts on the nearest ground below `start`, or at the spawn if that is NULL. The test goes on
 * until it is stopped: lives never run out, and the exit leads back to the start. */
bool session_start_test(Session *session, const TestStart *start, Error *error);
void session_stop_test(Session *session);
bool session_is_testing(const Session *session);

/* What may be asked of a session: how far it has got, and what there is to draw. */
#pragma once
#include "client/session/scene.h"
#include "client/session/session_types.h"

/* When session_update next has an input to send. */
Nanos session_next_time(const Session *session);

SessionState session_state(const Session *session);
const char *session_failure(const Session *session);
/* After a failure: the server's reason, such as a password, or FAREWELL_LOST if it gave none. */
Farewell session_farewell(const Session *session);
/* Whether the link has dropped, and we are trying to get our place back. */
bool session_is_resuming(const Session *session);
/* Whether the server is in build mode, as last heard. */
bool session_is_building(const Session *session);
/* From 0 to 1, while downloading. */
float session_download_progress(const Session *session);
SessionStats session_stats(const Session *session);
/* Other players who were updated within the last so many seconds. */
uint32_t session_others_seen(const Session *session, uint32_t seconds);
/* That of the round or of the document, or NULL until we have it. */
const World *session_world(const Session *session);
/* Our player after the last tick that was predicted. For use while the controls are read. */
const Player *session_predicted(const Session *session);
/* The server's latest word on our player, or NULL before there is one. In build mode, where it has
 * none, the tester or one who stands at the spawn. */
const Player *session_confirmed(const Session *session);
/* The same on the world, or NULL unless playing. */
const Progress *session_confirmed_progress(const Session *session);

/* Whether prediction has reached the script's last tick. */
bool session_script_played(const Session *session);
/* The server's state of our player on the script's last tick, or at the end of its round if that
 * came first. NULL until the script is over and the server has told us. */
const Player *session_script_result(const Session *session);

/* False unless playing. */
bool session_scene(Session *session, Nanos now, Scene *scene);
/* What has happened to our player since the last call: see event_feed.h. */
Events session_take_events(Session *session);

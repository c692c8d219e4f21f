/* Running a server: who may join and speak, and the commands that change that and the game. */
#pragma once
#include "server/admin/admin_state.h"

/* From here until admin_stop the server calls on `admin`, which must not move. */
void admin_start(Admin *admin, Date date);
void admin_stop(Admin *admin);
/* Passes on, and frees, the outcome of a reload. */
void admin_reloaded(Admin *admin, Answer *outcome);
/* Tells it the date, takes in what other servers have stored, and answers in the chat. */
void admin_update(Admin *admin, Date date);

/* Runs one line, which may be any bytes. Chat comes by itself, through the server. */
void admin_run(Admin *admin, Origin origin, Bytes line, Answer *answer);
/* Completes the deferred answer for the console or the control socket, if it is ready. */
bool admin_collect(Admin *admin, Origin origin, Answer *answer);
/* Call it just before an answer is given: makes it a failure if its change could not be saved. */
void admin_finish(const Admin *admin, Answer *answer);

/* A session's life in build mode: coming and going, what the server says, and each update. */
#pragma once
#include "client/session/document_sync.h"

/* For any round, once it is the session's: begins building, goes on with it, or ends it. */
void build_loop_on_round(Session *session);
/* Ignores what is not about building. */
void build_loop_on_message(Session *session, const Message *message);
/* While session_is_building, with a link or without. */
void build_loop_run(Session *session);
void build_loop_free(Session *session);

void build_loop_start_test(Session *session, Mode mode, const TestStart *start);

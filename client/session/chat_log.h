/* The latest few lines of chat. */
#pragma once
#include "client/session/state.h"

void chat_log_add(Session *session, const Chat *chat);

/* What a program does when its host is asked to reload. */
#pragma once
#include "server/game/server.h"
#include "shared/base/command_answer.h"

typedef struct ReloadHooks {
    void *context;
    /* Makes what one reload needs. That must not point into the context, which it may outlive. */
    void *(*begin)(void *context);
    /* On another thread. */
    bool (*read)(void *state, Rotation *worlds, Error *error);
    /* Between two ticks, if that went well. `notes` follow the answer. May be NULL. */
    void (*apply)(void *context, void *state, ServerConfig *config, Answer *notes);
    void (*release)(void *state);
} ReloadHooks;

/* For a game with no settings, whose rotation is a campaign, one world or the shipped one. It is
 * borrowed, and whatever it holds at the time is read again. */
ReloadHooks reload_campaign(const Rotation *rotation);

/* One visit to one server, ours or another's: from starting or joining it to leaving. */
#pragma once
#include "client/app/build_mode.h"
#include "client/app/connect_task.h"
#include "client/app/local_game.h"
#include "client/audio/sound_cues.h"
#include "client/input/controls.h"
#include "client/input/line_editor.h"
#include "client/menu/invitation.h"
#include "client/render/draw_list.h"
#include "client/ui/net_graph.h"
#include "client/ui/theme.h"

/* Everything is borrowed for as long as the game lasts. */
typedef struct GamePlan {
    ConnectionSettings connection; /* With no address, we start a server. */
    LocalHostConfig local;
    const Script *script; /* NULL to read the controls. */
    const Handling *handling;
    const bool *assist; /* Whether jumps are forgiving. NULL for never. */
    Appearance appearance;
    bool spectates; /* From the start. */
} GamePlan;

typedef struct Game {
    GamePlan plan;
    LocalGame *local;        /* Borrowed. NULL on another's server. */
    Invitation invitation;   /* Empty unless we host. */
    ConnectTask *connecting; /* To another's server. It owns the connection. */
    AddressText own_address; /* What messages call our own. */
    Connection *connection;  /* NULL until the connection is through, like the session. */
    Session *session;
    BuildMode *build; /* NULL until the server first builds. */

    Nanos now;  /* The session's clock, which stands still in a pause. */
    Nanos lost; /* How far that has fallen behind the real one. */
    bool paused;

    Controls controls;
    Bearings bearings; /* As of the last frame, but for the player. */
    bool voting;
    bool in_company;
    bool typing;
    LineEditor line;

    Nanos entered;     /* When there was first a scene, or 0. */
    Nanos world_shown; /* The same, of the world with this serial. */
    uint32_t world_serial;
    Phrase lacks;          /* That world's, for the pause menu. */
    Nanos hurt;            /* When our player last lost a life. */
    int32_t medals_before; /* The settings' count, without what this round has added. */
    SoundCues cues;
    NetGraph net_graph;
} Game;

/* `*local` is the latest game of our own, which outlives its visit so that leaving need not wait.
 * A plan with no address replaces it, so any visit to it must have ended. */
Game *game_start(const GamePlan *plan, LocalGame **local);
void game_end(Game *game); /* Accepts NULL. */

/* Never blocks. False, with the cause, once the game cannot go on. */
bool game_update(Game *game, Error *error);
/* Pings, emotes and changes whom we watch, as the controls have asked since the last frame. */
void game_grant_wishes(Game *game, const Scene *scene, const DrawList *drawn);
/* Whether nobody else can be playing, so that time is ours to stop. */
bool game_is_solo(const Game *game);
void game_pause(Game *game, bool paused);
/* What we are waiting for while there is no scene. For `progress`, see loading_draw. */
Phrase game_activity(const Game *game, float *progress);

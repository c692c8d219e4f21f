/* The inside of the app. */
#pragma once
#include "client/app/command_line.h"
#include "client/app/frame_stats.h"
#include "client/app/game.h"
#include "client/app/graphics.h"
#include "client/app/replay_viewer.h"
#include "client/app/system_hooks.h"
#include "client/app/title_scene.h"
#include "client/app/world_load_task.h"
#include "client/audio/speaker.h"
#include "client/menu/menu.h"
#include "client/render/camera.h"

typedef enum { SAVE_IDLE, SAVE_AFTER_EDITS, SAVE_ORDERED } SavePhase;

/* The saving of one game's world. All zero as the game starts. */
typedef struct Saving {
    SavePhase phase;
    Phrase name;     /* What it is being saved as. */
    bool has_edited; /* On another's server, since a copy was last kept. */
} Saving;

/* A file that has been dropped on the window. */
typedef struct Drop {
    Path path;              /* Empty if there is none. */
    WorldLoadTask *loading; /* NULL while more of the same drop may come. */
} Drop;

/* Shared by the files of this folder that make up the app, and by nothing else. */
typedef struct App {
    const Request *request;
    SystemHooks hooks;
    Preferences preferences;
    Preferences saved;     /* As they were when last loaded or saved. */
    char name[NAME_BYTES]; /* The name setting, as it was before the edit that is under way. */
    bool renamed;          /* Since the start, which overrules --name. */
    Path preferences_path; /* Empty if they are not to be saved. */

    Graphics graphics;
    Camera camera;
    Speaker *speaker;
    Gamepads pads;
    bool by_touch; /* No key or pad has been used since a finger was. */
    MenuInputReader menu_inputs;

    Menu menu;
    TitleScene *title_scene; /* Made when first shown. */
    ServerList *browser;     /* Only while the join page is open. */

    LocalGame *local; /* See game_start. */
    Game *game;       /* Or NULL. */
    GamePlan plan;    /* The latest game's, to try again with. It may borrow the next five. */
    GameSource source;
    LineEditor address, password;
    Phrase new_key, server_name;
    PageStack way_in;  /* The pages that led to the latest game of our own. */
    Farewell farewell; /* Of the latest game that failed. */
    bool from_menu;    /* If not, a game that fails ends the program. */

    HostReport report; /* Of the game, if it is our own. */
    Saving saving;
    Drop drop;

    ReplayViewer *viewer; /* Or NULL. With one, there is never a game or a menu. */

    FrameStats stats;
    Nanos last_frame;
    Music music;
    bool knows_saved_games; /* Whether the menu's are as on the disk, */
    bool knows_shelves;     /* and the same of these. */
    bool photographed;
    bool quit;
} App;

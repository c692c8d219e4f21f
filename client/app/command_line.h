/* The client's command line. */
#pragma once
#include "client/app/game.h"

#define CLIENT_PROGRAM "blupi-client"

/* What the command line asks for. Text is borrowed, and may be NULL. */
typedef struct Request {
    GamePlan plan;
    AddressLine address; /* What the plan borrows, */
    Script script;       /* like this */
    GameSource source;   /* and this. */
    const char *replay;  /* A file to watch, in place of any game. */
    bool skips_title;
    Extent size;
    const char *skin;
    const char *screenshot; /* Saved at the end of the script or, with none, on leaving. */
    const char *frame_stats;
    Nanos duration; /* Of play, or 0 for no limit. */
    Nanos launched;
    bool in_page; /* Of a browser: a game that fails ends in the menus. */
} Request;

/* Fills in all but the last two, and loads any script. False if the program should end with
 * `*status`. */
bool request_parse(Request *request, int argc, char **argv, ExitStatus *status);
void request_free(Request *request);

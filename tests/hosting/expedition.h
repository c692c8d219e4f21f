/* A lab whose server plays a campaign, and saves it in a scratch folder. */
#pragma once
#include "tests/hosting/operator.h"
#include "tests/lab/footpath.h"
#include "tests/lab/lab.h"

enum { MAX_TRAVELLERS = 4 };

/* Plays the script by the round's clock if there is one, or else follows the footpath, or else
 * holds its client's input. */
typedef struct Traveller {
    Client *client;
    const Script *script;
    Footpath footpath;
} Traveller;

typedef struct Expedition {
    Scratch scratch; /* Holds the campaign's worlds, and its progress too. */
    Path save_folder;
    Lab *lab;
    Admin admin;
    Traveller travellers[MAX_TRAVELLERS];
    uint32_t count;
} Expedition;

#define EXPEDITION(name) \
    __attribute__((cleanup(expedition_close))) Expedition name = { .scratch = scratch_open() }

/* A hub with portals to `first` (with a par of 2 s), `second` after it, `last` after that, `pair`
 * for two, and `lost`, which is missing. Walking forward for a second wins each. */
void expedition_write_worlds(const Scratch *scratch);

/* `campaign` is NULL for the scratch folder. The lab's config can be changed until someone joins.
 */
void expedition_open(Expedition *trip, const char *campaign, const char *first_world);
/* Ends the server, and leaves the folder. */
void expedition_stop(Expedition *trip);
void expedition_close(Expedition *trip);
/* Its number is its seat. */
Traveller *expedition_join(Expedition *trip);

/* As the first traveller has been told. */
const CampaignStatus *told_status(Expedition *trip);
const PortalStatus *told_portal(Expedition *trip, const char *key);
/* The key of what the server plays. */
const char *playing(const Expedition *trip);
Path progress_path(const Expedition *trip);

Cell portal_cell(Expedition *trip, const char *key);
/* Walks there, and returns on arriving. */
void walk_to(Expedition *trip, Traveller *traveller, Cell cell);
/* Runs until everyone is free to move in that place. */
void await_place(Expedition *trip, const char *key);
/* Everyone walks into the portal, and so enters. */
void travel(Expedition *trip, const char *key);
/* Everyone holds the input until the round is won. */
void win_by(Expedition *trip, Input input);
void say(Expedition *trip, const Traveller *traveller, const char *text);

/* What administration knows and has decided, which its commands and its policy share. */
#pragma once
#include "server/admin/departures.h"
#include "server/admin/multiline_edits.h"
#include "server/game/admin_api.h"
#include "server/game/build_api.h"
#include "server/records/best_time_archive.h"
#include "server/store/store.h"
#include "shared/base/command_answer.h"

typedef enum { FROM_CONSOLE, FROM_CONTROL_SOCKET, FROM_CHAT } Origin;

/* Who has run `reload`, and is owed its answer. */
typedef struct Asker {
    bool waiting;
    Caller caller;
} Asker;

/* Set the first group of fields, leave the rest zero, and call admin_start. */
typedef struct Admin {
    Server *server;   /* Borrowed. */
    Archive *archive; /* Borrowed. NULL if no best times are kept. */
    Store *store;     /* Borrowed. With NULL, rulings last as long as this does. */
    bool allow_list;  /* Whether only staff and allowed keys may play. */
    char motd[MAX_TOLD_BYTES];
    const char *web_link;   /* Borrowed. NULL if the browser client is not served. */
    const PublicKey *owner; /* Borrowed. Of a player who may always build, or NULL. */

    Date date;
    Date started;
    Rulings rulings;
    Departures departures;
    Asker reloader;
    MultilineEdits multiline_edits;
    Answer owed[FROM_CHAT]; /* The outcome of each console's build action or reload, once it is
                               over. */
    Parting parting;        /* Once it is stopping. */
    /* For the program to act on. */
    bool wants_reload;
    bool paused;
    bool stopping;
} Admin;

/* Sends everyone away with the reason, which may be empty, and sets `stopping`. After
 * FAREWELL_RESTART clients come back by themselves. */
void admin_shut_down(Admin *admin, Farewell farewell, const char *reason);
/* Whether rulings and best times were saved when that was last tried. */
bool admin_database_works(const Admin *admin, Error *why_not);

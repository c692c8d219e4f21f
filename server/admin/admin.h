/* Running a server: who may join and speak, and the commands that change that and the game. */
#pragma once
#include "server/admin/departures.h"
#include "server/game/admin_api.h"
#include "server/records/archive.h"
#include "server/store/store.h"
#include "shared/base/answer.h"

typedef enum { FROM_CONSOLE, FROM_CONTROL_SOCKET, FROM_CHAT } Origin;

/* Who has run `reload`, and is owed its answer. */
typedef struct Asker {
    bool waiting;
    Origin origin;
    Addressee player; /* If it is from the chat. */
    Answer answer;    /* Empty until the reload is over. */
} Asker;

/* Set the first group of fields, leave the rest zero, and call admin_start. */
typedef struct Admin {
    Server *server;   /* Borrowed. */
    Archive *archive; /* Borrowed. NULL if no best times are kept. */
    Store *store;     /* Borrowed. With NULL, rulings last as long as this does. */
    bool allow_list;  /* Whether only staff and allowed keys may play. */
    char motd[MAX_TOLD_BYTES];

    Date date;
    Date started;
    Rulings rulings;
    Departures departures;
    Asker reloader;
    Parting parting; /* Once it is stopping. */
    /* For the program to act on. */
    bool wants_reload;
    bool paused;
    bool stopping;
} Admin;

/* From here until admin_stop the server calls on `admin`, which must not move. */
void admin_start(Admin *admin, Date date);
void admin_stop(Admin *admin);
/* Sends everyone away with the reason, which may be empty, and sets `stopping`. After
 * FAREWELL_RESTART clients come back by themselves. */
void admin_shut_down(Admin *admin, Farewell farewell, const char *reason);
/* Passes on, and frees, the outcome of a reload. */
void admin_reloaded(Admin *admin, Answer *outcome);
/* Whether rulings and best times were saved when that was last tried. */
bool admin_database_works(const Admin *admin, Error *why_not);
/* Tells it the date, takes in what other servers have stored, and answers in the chat. */
void admin_update(Admin *admin, Date date);

/* Runs one line, which may be any bytes. Chat comes by itself, through the server. */
void admin_run(Admin *admin, Origin origin, Bytes line, Answer *answer);
/* Completes the deferred answer for the console or the control socket, if it is ready. */
bool admin_collect(Admin *admin, Origin origin, Answer *answer);
/* Call it just before an answer is given: makes it a failure if its change could not be saved. */
void admin_finish(const Admin *admin, Answer *answer);

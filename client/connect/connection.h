/* The transport, our key and the session together, as programs want them. */
#pragma once
#include "client/session/session.h"
#include "shared/base/options.h"
#include "shared/transport/transport.h"

#define PLAYER_KEY_FILE "player.key"

typedef struct Connection Connection;

/* What a user may say about a connection. Text is borrowed for as long as the connection lasts,
 * and any of it but the address may be NULL. */
typedef struct ConnectionSettings {
    const char *address; /* HOST[:PORT], or a link. */
    const char *name;
    const char *password;
    const char *data_dir;   /* Holds our key, those of servers, and the cache of worlds. */
    const char *accept_key; /* The server's new key, in hexadecimal. */
    const char *net_sim;    /* See link_faults_parse. */
    bool unpinned;          /* Any key will do, and none is filed: for a server of our own. */
    bool uncached;          /* Its worlds are not worth keeping on disk: for the same. */
    uint32_t bot;           /* If not 0, we use the key that ours gives for this number. */
} ConnectionSettings;

/* The flags that set all but the address and the last three. */
#define CONNECTION_OPTIONS(settings)                                                          \
    { "name", "TEXT", "What other players see you called", .text = &(settings)->name },       \
        { "password", "TEXT", "For a server that needs one", .text = &(settings)->password }, \
        { "data-dir", "DIR",                                                                  \
          "For the key and all else that is kept (default: ~/.local/share/blupi)",            \
          .text = &(settings)->data_dir },                                                    \
        { "accept-key", "KEY", "Trust this as the server's key from now on",                  \
          .text = &(settings)->accept_key },                                                  \
    {                                                                                         \
        "net-sim", "MS,MS,PERCENT", "Add round-trip time, jitter and loss, such as 150,20,5", \
            .text = &(settings)->net_sim                                                      \
    }

/* A command line's arguments as one address, so that `connect HOST PORT` needs no quotes. */
typedef struct AddressLine {
    char text[MAX_ADDRESS_TEXT + 1]; /* One that is cut is still seen to be too long. */
} AddressLine;

AddressLine connection_address_line(const Words *arguments);

/* Finds what is wrong with the way that they are written, which is a wrong call. The address may
 * still be NULL. */
bool connection_settings_check(const ConnectionSettings *settings, Error *error);

/* Looks up the name, which may block, and begins to connect. The config's transport, trust, name,
 * password, server, from_link and store are filled in here. Returns NULL if it cannot even begin.
 */
Connection *connection_open(const ConnectionSettings *settings, SessionConfig config, Nanos now,
                            Error *error);
/* The same over a client's transport, which it takes over even if it fails. Never blocks. The
 * address only names the server, in messages and among those that we know, and the faults of
 * `net_sim` are the transport's to add. */
Connection *connection_open_over(Transport *transport, const ConnectionSettings *settings,
                                 SessionConfig config, Nanos now, Error *error);
/* Tells the server that we are leaving. Accepts NULL. */
void connection_close(Connection *connection);

/* Owned by the connection. */
Session *connection_session(const Connection *connection);
Traffic connection_traffic(const Connection *connection);
/* If we refused the server because its key had changed: the new one, for accept_key. Else empty. */
const char *connection_changed_key(const Connection *connection);

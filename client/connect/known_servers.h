/* Trust on first use, as in SSH: the key that a server first shows is the one it must show after.
 */
#pragma once
#include "shared/transport/identity.h"

typedef enum { KEY_TRUSTED, KEY_CHANGED, KEY_UNCHECKED } KeyVerdict;

/* Checks `key` against the one on file for `server`, a HOST:PORT, and files it if there is none.
 * A key that the user has `accepted`, which may be NULL, replaces the one on file. Unless it is
 * trusted, the error says why. */
KeyVerdict known_servers_check(const char *data_dir, const char *server, const PublicKey *key,
                               const PublicKey *accepted, Error *error);

/* Finds the key on file, in a file that is in memory. The last line for a server counts. */
bool known_servers_find(const char *path, Bytes file, const char *server, bool *found,
                        PublicKey *key, Error *error);

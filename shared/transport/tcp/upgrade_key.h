/* The two keys by which a client and a server agree that HTTP has become a WebSocket. They prove
 * only that both know the protocol. */
#pragma once
#include <stdbool.h>

/* In base 64. */
typedef struct UpgradeKey {
    char text[32];
} UpgradeKey;

/* For Sec-WebSocket-Key. */
UpgradeKey upgrade_key_random(void);
/* For Sec-WebSocket-Accept. False if `key` is none. */
bool upgrade_key_answer(const char *key, UpgradeKey *answer);

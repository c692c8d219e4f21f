/* Reads a server's answer to the request for a WebSocket, as it trickles in. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/transport/tcp/upgrade_key.h"

typedef struct UpgradeResponse {
    UpgradeKey expected;
    bool accepted;
    char text[4096]; /* The headers so far. */
    size_t size;
} UpgradeResponse;

void upgrade_response_expect(UpgradeResponse *response, const UpgradeKey *sent);
/* Takes the headers off the front of `bytes`. False if they are not those of a WebSocket. */
bool upgrade_response_read(UpgradeResponse *response, Bytes *bytes);

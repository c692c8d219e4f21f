#include "shared/protocol/farewell.h"

static const struct {
    const char *text;
    bool accident;
} FAREWELLS[FAREWELL_COUNT] = {
    [FAREWELL_LOST] = { "the connection was lost", true },
    [FAREWELL_LEFT] = { "the connection was closed", false },
    [FAREWELL_SHUTDOWN] = { "the server shut down", false },
    [FAREWELL_VERSION] = { "the client and the server are incompatible versions of the game",
                           false },
    [FAREWELL_FULL] = { "the server is full", false },
    [FAREWELL_ADDRESS_FULL] = { "too many players are connected from this address", false },
    [FAREWELL_PASSWORD_NEEDED] = { "the server needs a password", false },
    [FAREWELL_PASSWORD_WRONG] = { "the password is wrong", false },
    [FAREWELL_TOO_MANY_GUESSES] = { "too many wrong passwords came from this address: wait a "
                                    "minute",
                                    false },
    [FAREWELL_REPLACED] = { "the player resumed on another connection", false },
    [FAREWELL_FLOODING] = { "the client sent far too many messages", false },
    [FAREWELL_BUSY] = { "the handshake was not finished in time", true },
    [FAREWELL_BACKLOG] = { "the connection fell too far behind", true },
    [FAREWELL_TAMPERED] = { "a packet was damaged or forged", true },
    [FAREWELL_KICKED] = { "an admin removed the player from the server", false },
    [FAREWELL_BANNED] = { "the player is banned from this server", false },
    [FAREWELL_NOT_ALLOWED] = { "the player's key is not on this server's allow list", false },
    [FAREWELL_RESTART] = { "the server is restarting", true },
    [FAREWELL_IDLE] = { "the server was full, and an idle player's place was needed", false },
    [FAREWELL_VOTED_OUT] = { "the other players voted to remove the player", false },
    [FAREWELL_DISPLACED] = { "the server was full, and an admin needed a place", false },
    [FAREWELL_HOST_LEFT] = { "the host left", false },
    [FAREWELL_KICKED_BY_HOST] = { "the host removed the player from the game", false },
};

const char *farewell_text(Farewell farewell)
{
    return FAREWELLS[farewell].text;
}

bool farewell_is_accident(Farewell farewell)
{
    return FAREWELLS[farewell].accident;
}

#include "shared/protocol/farewell.h"

static const struct {
    const char *text;
    bool accident;
    const char *to_player; /* Where `text` speaks of them. */
} FAREWELLS[FAREWELL_COUNT] = {
    [FAREWELL_LOST] = { "the connection was lost", .accident = true },
    [FAREWELL_LEFT] = { "the connection was closed", .accident = false },
    [FAREWELL_SHUTDOWN] = { "the server shut down", .accident = false },
    [FAREWELL_VERSION] = { "the client and the server are incompatible versions of the game",
                           .accident = false },
    [FAREWELL_FULL] = { "the server is full", .accident = false },
    [FAREWELL_ADDRESS_FULL] = { "too many players are connected from this address",
                                .accident = false },
    [FAREWELL_PASSWORD_NEEDED] = { "the server needs a password", .accident = false },
    [FAREWELL_PASSWORD_WRONG] = { "the password is wrong", .accident = false },
    [FAREWELL_TOO_MANY_GUESSES] = { "too many wrong passwords came from this address: wait a "
                                    "minute",
                                    .accident = false },
    [FAREWELL_REPLACED] = { "the player resumed on another connection",
                            .to_player = "you resumed on another connection" },
    [FAREWELL_FLOODING] = { "the client sent far too many messages", .accident = false },
    [FAREWELL_BUSY] = { "the handshake was not finished in time", .accident = true },
    [FAREWELL_BACKLOG] = { "the connection fell too far behind", .accident = true },
    [FAREWELL_TAMPERED] = { "a packet was damaged or forged", .accident = true },
    [FAREWELL_KICKED] = { "an admin removed the player from the server",
                          .to_player = "an admin removed you from the server" },
    [FAREWELL_BANNED] = { "the player is banned from this server",
                          .to_player = "you are banned from this server" },
    [FAREWELL_NOT_ALLOWED] = { "the player's key is not on this server's allow list",
                               .to_player = "your key is not on this server's allow list" },
    [FAREWELL_RESTART] = { "the server is restarting", .accident = true },
    [FAREWELL_IDLE] = { "the server was full, and an idle player's place was needed",
                        .to_player = "you were idle, and the full server needed your place" },
    [FAREWELL_VOTED_OUT] = { "the other players voted to remove the player",
                             .to_player = "the other players voted to remove you" },
    [FAREWELL_DISPLACED] = { "the server was full, and an admin needed a place",
                             .accident = false },
    [FAREWELL_HOST_LEFT] = { "the host left", .accident = false },
    [FAREWELL_KICKED_BY_HOST] = { "the host removed the player from the game",
                                  .to_player = "the host removed you from the game" },
};

const char *farewell_text(Farewell farewell)
{
    return FAREWELLS[farewell].text;
}

const char *farewell_text_to_player(Farewell farewell)
{
    const char *text = FAREWELLS[farewell].to_player;
    return text ? text : farewell_text(farewell);
}

bool farewell_is_accident(Farewell farewell)
{
    return FAREWELLS[farewell].accident;
}

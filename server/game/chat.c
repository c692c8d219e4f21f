#include "server/game/chat.h"

#include <stdlib.h>
#include <string.h>

#include "server/game/match.h"
#include "server/game/outbox.h"
#include "server/game/vote.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"

enum { MAX_LIST_LINES = 4 };

static const Rate PLAYER_RATE = { CHAT_BURST, SECOND };
/* Each line goes to everyone, so a full server's players together need a limit too. */
static const Rate SERVER_RATE = { 24, SECOND / 6 };
static const Rate ADDRESS_RATE = { 12, SECOND / 2 }; /* So that no one address uses all of that. */

static const char TOO_BUSY[] = "That was not sent: the chat is too busy. Try again in a moment.";

static void say_yes(Server *server, Member *member, const char *argument)
{
    (void)argument;
    vote_cast(server, member, BALLOT_YES);
}

static void say_no(Server *server, Member *member, const char *argument)
{
    (void)argument;
    vote_cast(server, member, BALLOT_NO);
}

/* Adds to a line for a member, having sent what it held if there is no room. Returns whether so. */
static bool list_item(Server *server, const Member *member, char line[CHAT_BYTES], const char *item)
{
    const bool full = strlen(line) + 1 + strlen(item) >= CHAT_BYTES;
    if (full) {
        tell(server, member, "%s", line);
    }
    const size_t used = full ? 0 : strlen(line);
    snprintf(line + used, CHAT_BYTES - used, " %s", item);
    return full;
}

static void list_worlds(Server *server, Member *member, const char *argument)
{
    (void)argument;
    const Rotation *rotation = server->config.rotation;
    char line[CHAT_BYTES] = "Worlds:";
    for (uint32_t i = 0; i < rotation->count; i++) {
        list_item(server, member, line, rotation->entries[i].key);
    }
    tell(server, member, "%s", line);
}

/* A number serves for a name that others cannot type. The argument is the number to start from. */
static void list_players(Server *server, Member *member, const char *argument)
{
    const unsigned long first = strtoul(argument, NULL, 10);
    char line[CHAT_BYTES] = "Players:";
    int32_t lines = 0;
    FOR_EACH_MEMBER (other, server) {
        if (other->presence == MEMBER_NONE || other->id < first) {
            continue;
        }
        char item[NAME_BYTES + 16];
        snprintf(item, sizeof item, "[%u] %s", other->id, other->name);
        if (list_item(server, member, line, item) && ++lines == MAX_LIST_LINES) {
            snprintf(line, sizeof line, "/who %u lists more.", other->id);
            break;
        }
    }
    tell(server, member, "%s", line);
}

static void run_command(Server *server, Member *member, const char *line)
{
    static const struct {
        const char *name;
        void (*run)(Server *server, Member *member, const char *argument);
    } COMMANDS[] = {
        { "vote", vote_call },     { "yes", say_yes },      { "no", say_no },
        { "worlds", list_worlds }, { "who", list_players },
    };
    const size_t size = strcspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strlen(COMMANDS[i].name) == size && ascii_same_n(line, COMMANDS[i].name, size)) {
            COMMANDS[i].run(server, member, line + size + (line[size] == ' '));
            return;
        }
    }
    tell(server, member, "Commands: %s%s/worlds, /who", vote_usage(server).text,
         server->config.votes ? "/yes, /no, " : "");
}

void chat_receive(Server *server, Member *member, const char *text)
{
    if (text[0] == '\0' || member->dismissal.pending) {
        return;
    }
    member->active = server->now;
    if (member_seat(server, member)->idle > 0) {
        match_change_seat(server, ENTRY_WAKE, member);
    }
    if (!allowance_take(&member->chat, PLAYER_RATE, server->now)) {
        scold(server, member, "%s", TOO_BUSY);
        return;
    }
    if (server->hooks.takes_chat && server->hooks.takes_chat(server->hooks.context, member, text)) {
        return;
    }
    if (text[0] == '/') {
        run_command(server, member, text + 1);
    } else if (!allowance_take(address_allowance(&server->chatter, member->first_host),
                               ADDRESS_RATE, server->now) ||
               !allowance_take(&server->chat, SERVER_RATE, server->now)) {
        scold(server, member, "%s", TOO_BUSY);
    } else {
        Message message = { .type = MESSAGE_CHAT, .chat.speaker = member->id };
        snprintf(message.chat.name, sizeof message.chat.name, "%s", member->name);
        snprintf(message.chat.text, sizeof message.chat.text, "%s", text);
        send_to_all(server, &message);
        log_news(server, "<%s> %s", member->name, text);
    }
}

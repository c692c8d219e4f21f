#include "server/chat.h"

#include <string.h>
#include <strings.h>

#include "server/match.h"
#include "server/outbox.h"
#include "server/vote.h"
#include "shared/base/memory.h"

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

static void list_worlds(Server *server, Member *member, const char *argument)
{
    (void)argument;
    const Rotation *rotation = server->config.rotation;
    char line[CHAT_BYTES] = "Worlds:";
    for (uint32_t i = 0; i < rotation->count; i++) {
        if (strlen(line) + 1 + strlen(rotation->entries[i].key) >= sizeof line) {
            tell(server, member, "%s", line);
            line[0] = '\0';
        }
        const size_t used = strlen(line);
        snprintf(line + used, sizeof line - used, " %s", rotation->entries[i].key);
    }
    tell(server, member, "%s", line);
}

static void run_command(Server *server, Member *member, const char *line)
{
    static const struct {
        const char *name;
        void (*run)(Server *server, Member *member, const char *argument);
    } COMMANDS[] = {
        { "vote", vote_call },
        { "yes", say_yes },
        { "no", say_no },
        { "worlds", list_worlds },
    };
    const size_t size = strcspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strlen(COMMANDS[i].name) == size && strncasecmp(line, COMMANDS[i].name, size) == 0) {
            COMMANDS[i].run(server, member, line + size + (line[size] == ' '));
            return;
        }
    }
    tell(server, member, "Commands: /vote restart, /vote next, /vote WORLD, /yes, /no, /worlds");
}

void chat_receive(Server *server, Member *member, const char *text)
{
    if (text[0] == '\0' || member->dismissal.pending) {
        return;
    }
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
        Message message = { .type = MESSAGE_CHAT };
        snprintf(message.chat.name, sizeof message.chat.name, "%s", member->name);
        snprintf(message.chat.text, sizeof message.chat.text, "%s", text);
        send_to_all(server, &message);
        log_news(server, "<%s> %s", member->name, text);
    }
}

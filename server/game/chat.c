#include "server/game/chat.h"

#include <stdlib.h>
#include <string.h>

#include "server/game/snapshot_feed.h"
#include "server/game/spectators.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"

enum { MAX_LIST_LINES = 4 };

static const Rate PLAYER_RATE = { CHAT_BURST, SECOND };
/* Each line goes to everyone, so a full server's players together need a limit too. */
static const Rate SERVER_RATE = { 24, SECOND / 6 };
static const Rate ADDRESS_RATE = { 12, SECOND / 2 }; /* So that no one address uses all of that. */

static const char TOO_BUSY[] = "That was not sent: the chat is too busy. Try again in a moment.";

static void call_vote(ChatRoom *chat, Member *member, const char *argument)
{
    vote_call(chat->voting, member, argument);
}

static void say_yes(ChatRoom *chat, Member *member, const char *argument)
{
    (void)argument;
    vote_cast(chat->voting, member, BALLOT_YES);
}

static void say_no(ChatRoom *chat, Member *member, const char *argument)
{
    (void)argument;
    vote_cast(chat->voting, member, BALLOT_NO);
}

/* Adds to a line for a member, having sent what it held if there is no room. Returns whether so. */
static bool list_item(ChatRoom *chat, const Member *member, char line[CHAT_BYTES], const char *item)
{
    const bool full = strlen(line) + 1 + strlen(item) >= CHAT_BYTES;
    if (full) {
        tell(chat->messenger, member, "%s", line);
    }
    const size_t used = full ? 0 : strlen(line);
    snprintf(line + used, CHAT_BYTES - used, " %s", item);
    return full;
}

static void list_worlds(ChatRoom *chat, Member *member, const char *argument)
{
    (void)argument;
    const Rotation *rotation = chat->config->rotation;
    char line[CHAT_BYTES] = "Worlds:";
    for (uint32_t i = 0; i < rotation->count; i++) {
        list_item(chat, member, line, rotation->entries[i].key);
    }
    tell(chat->messenger, member, "%s", line);
}

/* A number serves for a name that others cannot type. The argument is the number to start from. */
static void list_players(ChatRoom *chat, Member *member, const char *argument)
{
    const unsigned long first = strtoul(argument, NULL, 10);
    char line[CHAT_BYTES] = "Players:";
    int32_t lines = 0;
    FOR_EACH_MEMBER (other, chat->members) {
        if (other->presence == MEMBER_NONE || other->id < first) {
            continue;
        }
        char item[NAME_BYTES + 32];
        snprintf(item, sizeof item, "[%u] %s%s", other->id, other->name,
                 other->spectating ? " (spectating)" : "");
        if (list_item(chat, member, line, item) && ++lines == MAX_LIST_LINES) {
            snprintf(line, sizeof line, "/who %u lists more.", other->id);
            break;
        }
    }
    tell(chat->messenger, member, "%s", line);
}

/* NULL, having said so, if there is nobody else of that name or number. */
static const Member *find_other(ChatRoom *chat, const Member *member, const char *who)
{
    const Member *other = members_find(chat->members, who);
    if (!other || other == member) {
        tell(chat->messenger, member, "Give another player's name or number. /who lists them.");
        return NULL;
    }
    return other;
}

static void spectate(ChatRoom *chat, Member *member, const char *who)
{
    if (who[0] != '\0') {
        const Member *other = find_other(chat, member, who);
        if (!other) {
            return;
        }
        if (other->spectating) {
            tell(chat->messenger, member, "%s is not playing.", other->name);
            return;
        }
        snapshot_feed_follow(member, (Follow){ .id = other->id });
    }
    if (!member->wants_to_spectate) {
        tell(chat->messenger, member, "You are spectating. /play brings you back.");
    }
    spectators_ask(chat->match, member, true);
}

static void play(ChatRoom *chat, Member *member, const char *argument)
{
    (void)argument;
    if (!member->wants_to_spectate) {
        tell(chat->messenger, member, "You are playing already.");
    }
    spectators_ask(chat->match, member, false);
}

static void ignore(ChatRoom *chat, Member *member, const char *who)
{
    const Member *other = find_other(chat, member, who);
    if (other && member_set_ignored(member, other, true)) {
        tell(chat->messenger, member,
             "You no longer get %s's chat, pings or emotes. /unignore %u undoes that.", other->name,
             other->id);
    } else if (other) {
        tell(chat->messenger, member, "You can ignore %d players at most.", MAX_IGNORED);
    }
}

static void unignore(ChatRoom *chat, Member *member, const char *who)
{
    const Member *other = find_other(chat, member, who);
    if (other) {
        member_set_ignored(member, other, false);
        tell(chat->messenger, member, "You get %s's chat, pings and emotes.", other->name);
    }
}

static void run_command(ChatRoom *chat, Member *member, const char *line)
{
    static const struct {
        const char *name;
        void (*run)(ChatRoom *chat, Member *member, const char *argument);
    } COMMANDS[] = {
        { "vote", call_vote },     { "yes", say_yes },      { "no", say_no },
        { "worlds", list_worlds }, { "who", list_players }, { "spectate", spectate },
        { "play", play },          { "ignore", ignore },    { "unignore", unignore },
    };
    const size_t size = strcspn(line, " ");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strlen(COMMANDS[i].name) == size && ascii_same_n(line, COMMANDS[i].name, size)) {
            COMMANDS[i].run(chat, member, line + size + (line[size] == ' '));
            return;
        }
    }
    tell(chat->messenger, member,
         "Commands: %s%s/worlds, /who, /spectate [WHO], /play, /ignore WHO",
         vote_usage(chat->config).text, vote_usage(chat->config).text[0] ? "/yes, /no, " : "");
}

void chat_receive(ChatRoom *chat, Member *member, const char *text)
{
    if (text[0] == '\0' || member->dismissal.pending) {
        return;
    }
    member->active = chat->clock->now;
    if (match_seat(chat->match, member)->idle > 0) {
        match_change_seat(chat->match, ENTRY_WAKE, member);
    }
    if (!allowance_take(&member->chat, PLAYER_RATE, chat->clock->now)) {
        scold(chat->messenger, member, "%s", TOO_BUSY);
        return;
    }
    const Person person = member_person(member);
    if (chat->hooks->takes_chat && chat->hooks->takes_chat(chat->hooks->context, &person, text)) {
        return;
    }
    if (text[0] == '/') {
        run_command(chat, member, text + 1);
    } else if (!allowance_take(address_allowance(&chat->by_address, member->first_host),
                               ADDRESS_RATE, chat->clock->now) ||
               !allowance_take(&chat->overall, SERVER_RATE, chat->clock->now)) {
        scold(chat->messenger, member, "%s", TOO_BUSY);
    } else {
        Message message = { .type = MESSAGE_CHAT, .chat.speaker = member->id };
        snprintf(message.chat.name, sizeof message.chat.name, "%s", member->name);
        snprintf(message.chat.text, sizeof message.chat.text, "%s", text);
        send_to_listeners(chat->messenger, member, &message);
        log_news(chat->messenger, "<%s> %s", member->name, text);
    }
}

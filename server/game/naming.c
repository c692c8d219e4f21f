#include "server/game/naming.h"

#include <stdlib.h>

#include "server/game/outbox.h"
#include "server/game/scoreboard.h"
#include "shared/base/ascii.h"
#include "shared/base/lookalike.h"
#include "shared/base/text.h"

static const Rate CHANGE_RATE = { 4, 15 * SECOND };

static bool is_taken(const Server *server, const Member *asker)
{
    FOR_EACH_MEMBER (member, server) {
        if (member != asker && member->presence != MEMBER_NONE &&
            member->name_hash == asker->name_hash) {
            return true;
        }
    }
    return false;
}

static NameStem stem_of(const char *wanted)
{
    NameStem stem;
    text_clean_string(stem.text, sizeof stem.text, wanted);
    return lookalike_hash(stem.text) == lookalike_hash("") ? (NameStem){ "Blupi" } : stem;
}

void naming_give(const Server *server, Member *member, const char *wanted)
{
    member->stem = stem_of(wanted);
    snprintf(member->name, sizeof member->name, "%s", member->stem.text);
    member->name_hash = lookalike_hash(member->name);
    for (uint16_t number = (uint16_t)max_i32(member->id + 1, 2); is_taken(server, member);
         number++) {
        snprintf(member->name, sizeof member->name, "%s #%u", member->stem.text, number);
        member->name_hash = lookalike_hash(member->name);
    }
}

void naming_change(Server *server, Member *member, const char *wanted)
{
    if (strcmp(stem_of(wanted).text, member->stem.text) == 0) {
        return;
    }
    if (member_is_muted(server, member)) { /* Names would be a way to go on talking. */
        scold(server, member, "You are still %s here, as you are muted.", member->name);
        return;
    }
    if (!allowance_take(&member->renamings, CHANGE_RATE, server->now)) {
        scold(server, member, "You are still %s here: wait a little before you change it again.",
              member->name);
        return;
    }
    char old[NAME_BYTES];
    memcpy(old, member->name, sizeof old);
    member_note_leaving(server, member);
    naming_give(server, member, wanted);
    bulletins_note_change(server, member);
    log_news(server, "%s is now %s", old, member->name);
    tell_if_few(server, "%s is now %s", old, member->name);
}

bool naming_matches(const char *who, PlayerId id, const char *name)
{
    const bool number = who[0] != '\0' && who[strspn(who, "0123456789")] == '\0';
    return number ? strtoul(who, NULL, 10) == id : ascii_same(who, name);
}

Member *naming_find(const Server *server, const char *who)
{
    FOR_EACH_MEMBER (member, server) {
        if (member->presence != MEMBER_NONE && naming_matches(who, member->id, member->name)) {
            return member;
        }
    }
    return NULL;
}

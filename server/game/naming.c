#include "server/game/naming.h"

#include "shared/base/lookalike.h"
#include "shared/base/unicode_text.h"

static bool is_taken(const Members *members, const Member *asker)
{
    FOR_EACH_MEMBER (member, members) {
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

void naming_give(const Members *members, Member *member, const char *wanted)
{
    member->stem = stem_of(wanted);
    snprintf(member->name, sizeof member->name, "%s", member->stem.text);
    member->name_hash = lookalike_hash(member->name);
    for (uint16_t number = (uint16_t)max_i32(member->id + 1, 2); is_taken(members, member);
         number++) {
        snprintf(member->name, sizeof member->name, "%s #%u", member->stem.text, number);
        member->name_hash = lookalike_hash(member->name);
    }
}

bool naming_would_change(const Member *member, const char *wanted)
{
    return strcmp(stem_of(wanted).text, member->stem.text) != 0;
}

#include "server/game/members.h"

#include "shared/base/memory.h"

void members_init(Members *members, uint32_t capacity, uint32_t peer_count)
{
    *members = (Members){ .all = memory_new(capacity, sizeof(Member)),
                          .capacity = capacity,
                          .by_peer = memory_new(peer_count, sizeof(Member *)) };
    FOR_EACH_MEMBER (member, members) {
        member->id = (PlayerId)(member - members->all);
    }
}

void members_free(Members *members)
{
    free(members->by_peer);
    free(members->all);
}

Member *members_find(const Members *members, const char *who)
{
    FOR_EACH_MEMBER (member, members) {
        if (member->presence != MEMBER_NONE && who_matches(who, member->id, member->name)) {
            return member;
        }
    }
    return NULL;
}

Member *members_find_connected(const Members *members, Addressee addressee)
{
    Member *member = &members->all[addressee.id];
    const bool same = member_has_key(member, addressee.key.bytes);
    return same && member->presence == MEMBER_CONNECTED ? member : NULL;
}

Person member_person(const Member *member)
{
    Person person = { .id = member->id,
                      .key = member->key,
                      .address = member->address,
                      .automated = member->automated,
                      .connected = member->presence == MEMBER_CONNECTED };
    memcpy(person.name, member->name, NAME_BYTES);
    return person;
}

/* The list's count if they are not on it. */
static uint32_t find_ignored(const IgnoreList *list, const Member *other)
{
    uint32_t place = 0;
    while (place < list->count && !member_has_key(other, list->keys[place].bytes)) {
        place++;
    }
    return place;
}

bool member_ignores(const Member *member, const Member *other)
{
    return member != other && find_ignored(&member->ignored, other) < member->ignored.count;
}

bool member_set_ignored(Member *member, const Member *other, bool ignored)
{
    IgnoreList *list = &member->ignored;
    const uint32_t place = find_ignored(list, other);
    if (place < list->count && !ignored) {
        list->keys[place] = list->keys[--list->count];
    } else if (place == list->count && ignored) {
        if (list->count == MAX_IGNORED) {
            return false;
        }
        list->keys[list->count++] = other->key;
    }
    return true;
}

bool key_is_staff(const AdminHooks *hooks, const uint8_t key[KEY_BYTES])
{
    return hooks->is_staff && hooks->is_staff(hooks->context, key);
}

bool member_is_muted(const AdminHooks *hooks, const Member *member)
{
    const Person person = member_person(member);
    return hooks->is_muted && hooks->is_muted(hooks->context, &person);
}

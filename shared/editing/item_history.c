#include "shared/editing/item_history.h"

#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

enum { VERSION_COST = 24 };

#define NAMED_ITEM (UINT64_C(1) << 63)

static uint64_t hash_of_name(uint64_t hash, const char *name)
{
    for (; *name; name++) {
        hash = hash_with(hash, (uint8_t)ascii_lower(*name));
    }
    return hash;
}

ItemId item_id_by_author(const AuthorKey *key, uint32_t count)
{
    const uint64_t tag = hash_with_bytes(0, (Bytes){ key->bytes, sizeof key->bytes }) >> 33 | 1;
    return tag << 32 | count;
}

ItemId item_id_of_setting(StatementKind kind, int32_t team)
{
    const uint64_t which = kind == STATEMENT_START ? (uint64_t)team : 0;
    return NAMED_ITEM | hash_of_name(which, STATEMENT_FORMS[kind].keyword);
}

ItemId item_id_of_shape(const char *name)
{
    return NAMED_ITEM | hash_of_name(hash_of_name(0, "shape "), name);
}

Items *items_copy(const Items *items)
{
    Items *copy = memory_new(1, sizeof *copy);
    for (uint32_t i = 0; i < items->count; i++) {
        blob_hold(items->versions[i].text);
        items_append(copy, items->versions[i]);
    }
    return copy;
}

void items_destroy(Items *items)
{
    for (uint32_t i = 0; i < items->count; i++) {
        blob_release(items->versions[i].text);
    }
    free(items->versions);
    free(items);
}

void items_append(Items *items, Version version)
{
    items->versions = memory_grow(items->versions, items->count, sizeof version);
    items->versions[items->count++] = version;
}

/* Just after the last version of the item that has one at `at`. */
static uint32_t end_of_item(const Items *items, uint32_t at)
{
    const ItemId id = items->versions[at].id;
    while (at < items->count && items->versions[at].id == id) {
        at++;
    }
    return at;
}

/* The count, if it is not known. */
static uint32_t start_of_item(const Items *items, ItemId id)
{
    uint32_t at = 0;
    while (at < items->count && items->versions[at].id != id) {
        at++;
    }
    return at;
}

void items_put(Items *items, Version version)
{
    const uint32_t start = start_of_item(items, version.id);
    const uint32_t end = start < items->count ? end_of_item(items, start) : start;
    if (end > start && version.step != 0 && items->versions[end - 1].step == version.step) {
        blob_release(items->versions[end - 1].text);
        items->versions[end - 1] = version;
        return;
    }
    items_append(items, version);
    memmove(items->versions + end + 1, items->versions + end,
            (items->count - 1 - end) * sizeof version);
    items->versions[end] = version;
}

static const Version *shown_version(const Items *items, uint32_t start, uint32_t end)
{
    while (end > start && items->versions[end - 1].undone) {
        end--;
    }
    return end > start && items->versions[end - 1].text ? &items->versions[end - 1] : NULL;
}

const Version *items_next(const Items *items, uint32_t *at)
{
    const Version *shown = NULL;
    while (!shown && *at < items->count) {
        const uint32_t start = *at;
        *at = end_of_item(items, start);
        shown = shown_version(items, start, *at);
    }
    return shown;
}

const Version *items_find(const Items *items, ItemId id)
{
    const uint32_t start = start_of_item(items, id);
    return start < items->count ? shown_version(items, start, end_of_item(items, start)) : NULL;
}

bool items_know(const Items *items, ItemId id)
{
    return start_of_item(items, id) < items->count;
}

void items_set_undone(Items *items, StepNumber step, bool undone)
{
    for (uint32_t i = 0; i < items->count; i++) {
        if (items->versions[i].step == step) {
            items->versions[i].undone = undone;
        }
    }
}

static void strike_out(Version *version)
{
    blob_release(version->text);
    *version = (Version){ .id = NO_ITEM };
}

static void close_gaps(Items *items)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < items->count; i++) {
        if (items->versions[i].id != NO_ITEM) {
            items->versions[kept++] = items->versions[i];
        }
    }
    items->count = kept;
}

/* Strikes out the settled versions that no revert could uncover, or that lie too deep. */
static void thin_item(Version *versions, uint32_t count)
{
    Version *kept[SETTLED_LAYERS];
    uint32_t kept_count = 0;
    for (uint32_t at = count; at-- > 0;) {
        Version *version = &versions[at];
        bool lost = false;
        for (uint32_t i = 0; i < kept_count; i++) {
            lost |= kept[i]->author == version->author || kept[i]->author == NOBODY;
        }
        if (version->step != 0) {
            continue;
        }
        if (!lost && kept_count < SETTLED_LAYERS) {
            kept[kept_count++] = version;
            continue;
        }
        if (!lost) {
            kept[kept_count - 1]->author = NOBODY;
        }
        strike_out(version);
    }
    /* A removal with nothing under it says nothing. */
    for (uint32_t at = 0; at < count && !versions[at].text && versions[at].step == 0; at++) {
        strike_out(&versions[at]);
    }
}

/* 0 unless only a revert could bring the item back, and the document did not begin with it. */
static uint32_t removed_cost(const Version *versions, uint32_t count)
{
    uint32_t cost = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (versions[i].step != 0) {
            return 0;
        }
        cost += version_cost(&versions[i]);
    }
    return versions[count - 1].text || versions->id <= UINT32_MAX ? 0 : cost;
}

static void tidy(Items *items)
{
    close_gaps(items);
    for (uint32_t start = 0, end = 0; start < items->count; start = end) {
        end = end_of_item(items, start);
        thin_item(items->versions + start, end - start);
    }
    close_gaps(items);
    uint32_t removed = 0;
    for (uint32_t end = items->count, start = end; end > 0; end = start) {
        while (start > 0 && items->versions[start - 1].id == items->versions[end - 1].id) {
            start--;
        }
        const uint32_t cost = removed_cost(items->versions + start, end - start);
        removed += cost;
        for (uint32_t i = start; cost > 0 && removed > MAX_REMOVED_BYTES && i < end; i++) {
            strike_out(&items->versions[i]);
        }
    }
    close_gaps(items);
}

void items_retire(Items *items, StepNumber step)
{
    for (uint32_t i = 0; i < items->count; i++) {
        Version *version = &items->versions[i];
        if (version->step == step && version->undone) {
            strike_out(version);
        } else if (version->step == step) {
            version->step = 0;
        }
    }
    tidy(items);
}

void items_revert(Items *items, AuthorId author)
{
    for (uint32_t i = 0; i < items->count; i++) {
        if (items->versions[i].author == author) {
            strike_out(&items->versions[i]);
        }
    }
    tidy(items);
}

void items_disown(Items *items, AuthorId author)
{
    for (uint32_t i = 0; i < items->count; i++) {
        if (items->versions[i].author == author) {
            items->versions[i].author = NOBODY;
        }
    }
    tidy(items);
}

bool items_have_author(const Items *items, AuthorId author)
{
    for (uint32_t i = 0; i < items->count; i++) {
        if (items->versions[i].author == author) {
            return true;
        }
    }
    return false;
}

uint64_t items_hash(const Items *items)
{
    uint64_t hash = 0;
    for (uint32_t i = 0; i < items->count; i++) {
        const Version *version = &items->versions[i];
        hash = hash_with(hash + version->id, blob_hash(version->text));
        hash = hash_with(hash, (uint64_t)version->step << 16 | version->author);
    }
    return hash;
}

uint32_t version_cost(const Version *version)
{
    return VERSION_COST + blob_cost(version->text);
}

uint32_t items_cost(const Items *items)
{
    uint32_t cost = 0;
    for (uint32_t i = 0; i < items->count; i++) {
        cost += version_cost(&items->versions[i]);
    }
    return cost;
}

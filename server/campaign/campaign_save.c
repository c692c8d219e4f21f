#include "server/campaign/campaign_save.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/campaign/campaign_folder.h"
#include "server/campaign/portal_status.h"
#include "server/campaign/progress_file.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "shared/platform/durable_file.h"
#include "shared/platform/folder.h"
#include "shared/platform/storage.h"
#include "shared/platform/worker.h"

static const Nanos RETRY_TIME = 2 * SECOND;
static const Nanos LOCK_PATIENCE = 5 * SECOND;
static const Nanos LOCK_POLL_TIME = SECOND / 100;

struct CampaignSave {
    Path path;
    Worker worker; /* Its queue is not used, as only the latest state matters. */

    /* Under the worker's lock. */
    Achievements all;
    bool due; /* The file may differ from `all`, or could not be read. */
    Error trouble;
    bool has_news;
};

/* Waits for any other game that is saving there. NULL if that one hangs, or the disk has no locks,
 * and then it is better to save without than not at all. */
static FileLock *take_turn(const char *path)
{
    Path name;
    snprintf(name.text, sizeof name.text, "%.4000s.lock", path);
    const Nanos deadline = clock_now() + LOCK_PATIENCE;
    for (;;) {
        bool busy;
        Error error;
        FileLock *lock = file_lock_take(name.text, &busy, &error);
        if (lock || !busy || clock_now() >= deadline) {
            return lock;
        }
        clock_sleep_until(clock_now() + LOCK_POLL_TIME);
    }
}

/* Leaves in `ours` what the file has too. */
static bool merge_with_file(const char *path, Achievements *ours, bool *lacked, Error *error)
{
    Achievements filed;
    if (!progress_file_read(&filed, path, error)) {
        return false;
    }
    achievements_merge(ours, &filed);
    *lacked = achievements_merge(&filed, ours);
    achievements_free(&filed);
    return !*lacked || progress_file_write(ours, path, error);
}

static Nanos step(void *context, bool closing)
{
    CampaignSave *save = context;
    Achievements ours = { .count = 0 };
    mutex_lock(save->worker.lock);
    const bool due = save->due;
    save->due = false;
    achievements_merge(&ours, &save->all);
    mutex_unlock(save->worker.lock);

    Error error = { "" };
    bool lacked = false;
    FileLock *lock = due ? take_turn(save->path.text) : NULL;
    const bool good = !due || merge_with_file(save->path.text, &ours, &lacked, &error);
    file_lock_release(lock);
    /* A game without the lock may have read the file before our write, and replace it after. */
    const bool again = !good || (lacked && !closing);
    if (due) {
        mutex_lock(save->worker.lock);
        save->due |= again;
        save->has_news |= achievements_merge(&save->all, &ours);
        save->has_news |= strcmp(save->trouble.text, error.text) != 0;
        save->trouble = error;
        mutex_unlock(save->worker.lock);
    }
    achievements_free(&ours);
    return !again || closing ? NO_DEADLINE : clock_now() + RETRY_TIME;
}

CampaignSave *campaign_save_open(const char *path, Achievements *all)
{
    CampaignSave *save = memory_new(1, sizeof *save);
    snprintf(save->path.text, sizeof save->path.text, "%s", path);
    save->due = save->has_news = !progress_file_read(all, path, &save->trouble);
    worker_init(&save->worker, 0);
    if (!worker_start(&save->worker, step, save)) {
        error_set(&save->trouble, "there is no thread to save with: %s", strerror(errno));
        save->has_news = true;
    }
    return save;
}

bool campaign_save_close(CampaignSave *save, Error *error)
{
    if (!save) {
        return true;
    }
    worker_close(&save->worker);
    const bool saved = !save->due || save->all.count == 0;
    *error = save->trouble;
    achievements_free(&save->all);
    free(save);
    return saved;
}

void campaign_save_post(CampaignSave *save, const Achievements *all)
{
    mutex_lock(save->worker.lock);
    save->all.world_total = all->world_total;
    achievements_merge(&save->all, all);
    save->due = true;
    worker_wake(&save->worker);
    mutex_unlock(save->worker.lock);
}

bool campaign_save_poll(CampaignSave *save, Achievements *all, Error *trouble)
{
    mutex_lock(save->worker.lock);
    const bool has_news = save->has_news;
    if (has_news) {
        achievements_merge(all, &save->all);
        *trouble = save->trouble;
        save->has_news = false;
    }
    mutex_unlock(save->worker.lock);
    return has_news;
}

bool campaign_save_summary(const char *data_dir, const char *campaign, SaveSummary *summary,
                           Error *error)
{
    *summary = (SaveSummary){ .exists = false };
    Path path;
    Achievements all;
    if (!storage_path(data_dir, campaign_save_name(campaign).text, &path, error)) {
        return false;
    }
    summary->exists = file_own_status(path.text).kind != FILE_MISSING;
    if (!progress_file_read(&all, path.text, error)) {
        return false;
    }
    for (uint32_t i = 0; i < all.count; i++) {
        summary->won += achievements_has_won(&all, all.worlds[i].key);
        summary->medals += medals_count(all.worlds[i].medals);
    }
    summary->worlds = all.world_total > summary->won ? all.world_total : summary->won;
    summary->completed = all.completed;
    achievements_free(&all);
    return true;
}

bool campaign_save_find_locked(const char *data_dir, const ShippedWorlds *worlds, bool *locked,
                               Error *error)
{
    memset(locked, 0, worlds->count * sizeof *locked);
    Path path;
    Achievements won;
    if (!storage_path(data_dir, campaign_save_name(SHIPPED_CAMPAIGN).text, &path, error) ||
        !progress_file_read(&won, path.text, error)) {
        return false;
    }
    Warnings warnings;
    World *hub = world_load(shipped_world_path(FIRST_HUB_NAME).text, &warnings, error);
    const bool loaded = hub != NULL;
    for (uint32_t i = 0; loaded && i < hub->portal_count; i++) {
        const Portal *portal = &hub->portals[i];
        for (size_t world = 0; world < worlds->count; world++) {
            locked[world] |=
                ascii_same(portal->leads, worlds->names[world]) && portal_is_locked(portal, &won);
        }
    }
    world_destroy(hub);
    achievements_free(&won);
    return loaded;
}

bool campaign_save_set_aside(const char *data_dir, const char *campaign, Error *error)
{
    Path path;
    if (!storage_path(data_dir, campaign_save_name(campaign).text, &path, error)) {
        return false;
    }
    if (file_own_status(path.text).kind == FILE_MISSING) {
        return true;
    }
    Path aside;
    uint32_t number = 0;
    do {
        snprintf(aside.text, sizeof aside.text, "%.4000s.old-%u", path.text, ++number);
    } while (file_own_status(aside.text).kind != FILE_MISSING);
    return (rename(path.text, aside.text) == 0 && storage_sync_name(aside.text)) ||
           FAIL(error, "cannot set %s aside: %s", path.text, strerror(errno));
}

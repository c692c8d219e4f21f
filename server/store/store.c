#include "server/store/store.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/file.h"

/* Between looks for other servers' changes, and between tries after a failure. */
static const Nanos REST = SECOND;

struct Store {
    Path path;
    Log log;
    pthread_t thread;
    bool has_thread;

    Doubts doubts;

    /* The thread's own. */
    Database connection;

    /* Under the lock, which is never held across a call to the database. */
    pthread_mutex_t lock;
    pthread_cond_t wake;
    Buffer waiting; /* Edits, oldest first. They leave once they are on the disk. */
    uint32_t waiting_rulings;
    Rulings fresh;
    bool has_fresh;
    bool closing;
    Error trouble; /* Empty if there is none. */
};

static const Edit *edits_in(const Buffer *buffer, size_t *count)
{
    *count = buffer->size / sizeof(Edit);
    return (const void *)buffer->data;
}

static void apply(Rulings *rulings, const Edit *edit)
{
    if (edit->kind == EDIT_PUT_RULING) {
        rulings_put(rulings, &edit->ruling);
    } else if (edit->kind == EDIT_REMOVE_RULING) {
        rulings_remove(rulings, &edit->ruling);
    }
}

static void offer_rulings(Store *store, Rulings rulings)
{
    pthread_mutex_lock(&store->lock);
    size_t count = 0;
    const Edit *edits = edits_in(&store->waiting, &count);
    for (size_t i = 0; i < count; i++) {
        apply(&rulings, &edits[i]);
    }
    rulings_free(&store->fresh);
    store->fresh = rulings;
    store->has_fresh = true;
    pthread_mutex_unlock(&store->lock);
}

static void read_rulings(Store *store)
{
    Sql *sql = &store->connection.sql;
    Rulings rulings = database_read_rulings(sql);
    if (sql->failed) {
        rulings_free(&rulings);
    } else {
        offer_rulings(store, rulings);
    }
}

static void write_waiting(Store *store)
{
    Buffer batch = { 0 };
    pthread_mutex_lock(&store->lock);
    buffer_append(&batch, store->waiting.data, store->waiting.size);
    const uint32_t rulings = store->waiting_rulings;
    pthread_mutex_unlock(&store->lock);

    size_t count = 0;
    const Edit *edits = edits_in(&batch, &count);
    if (count > 0) {
        database_write(&store->connection.sql, edits, count);
    }
    if (count > 0 && !store->connection.sql.failed) {
        pthread_mutex_lock(&store->lock);
        store->waiting.size -= batch.size;
        memmove(store->waiting.data, store->waiting.data + batch.size, store->waiting.size);
        store->waiting_rulings -= rulings;
        pthread_mutex_unlock(&store->lock);
    }
    buffer_free(&batch);
}

static void synchronise(Store *store)
{
    Database *connection = &store->connection;
    if (connection_begin(connection, LOCK_WAIT_MS)) {
        read_rulings(store);
    }
    if (connection->replaced) {
        connection_warn_of_loss(connection, &store->log);
    }
    write_waiting(store);
    connection_end(connection);
    const bool good = !connection->sql.failed;
    Error error = { "" };
    if (!good) {
        error_set(&error, "cannot use %s: %s", store->path.text, connection->sql.error.text);
    }
    pthread_mutex_lock(&store->lock);
    const bool news = strcmp(error.text, store->trouble.text) != 0;
    store->trouble = error;
    pthread_mutex_unlock(&store->lock);
    if (news && good) {
        log_write(&store->log, LOG_INFO, "%s works again", store->path.text);
    } else if (news) {
        log_write(&store->log, LOG_ERROR, "%s. The game goes on, and changes wait in memory",
                  error.text);
    }
}

static void *work(void *context)
{
    Store *store = context;
    for (bool closing = false; !closing;) {
        const Nanos time = clock_now() + REST;
        const struct timespec until = { .tv_sec = time / SECOND, .tv_nsec = time % SECOND };
        int late = 0;
        pthread_mutex_lock(&store->lock);
        while (!late && !store->closing &&
               (store->waiting.size == 0 || store->connection.sql.failed)) {
            late = pthread_cond_timedwait(&store->wake, &store->lock, &until);
        }
        closing = store->closing;
        const bool needed = !closing || store->waiting.size > 0;
        pthread_mutex_unlock(&store->lock);
        if (needed) {
            synchronise(store);
        }
    }
    return NULL;
}

Store *store_open(const char *path, Log log)
{
    Store *store = memory_new(1, sizeof *store);
    snprintf(store->path.text, sizeof store->path.text, "%s", path);
    store->log = log;
    store->connection = (Database){ .path = store->path.text, .doubts = &store->doubts };
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&store->wake, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&store->lock, NULL);
    synchronise(store);
    store->has_thread = pthread_create(&store->thread, NULL, work, store) == 0;
    if (!store->has_thread) {
        error_set(&store->trouble, "cannot start a thread to write %s", path);
        log_write(&log, LOG_ERROR, "%s", store->trouble.text);
    }
    return store;
}

void store_close(Store *store)
{
    if (!store) {
        return;
    }
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    pthread_cond_signal(&store->wake);
    pthread_mutex_unlock(&store->lock);
    if (store->has_thread) {
        pthread_join(store->thread, NULL);
    }
    if (store->waiting_rulings > 0) {
        log_write(&store->log, LOG_ERROR, "admins' changes that could not be saved are lost: %u",
                  store->waiting_rulings);
    }
    database_close(&store->connection.sql);
    pthread_cond_destroy(&store->wake);
    pthread_mutex_destroy(&store->lock);
    buffer_free(&store->waiting);
    rulings_free(&store->fresh);
    free(store);
}

Doubts *store_doubts(Store *store)
{
    return &store->doubts;
}

void store_submit(Store *store, const Edit *edit)
{
    const bool ruling = edit->kind != EDIT_VISIT;
    pthread_mutex_lock(&store->lock);
    if (ruling || store->waiting.size < MAX_WAITING_EDITS * sizeof *edit) {
        buffer_append(&store->waiting, edit, sizeof *edit);
        store->waiting_rulings += ruling;
        if (store->has_fresh) {
            apply(&store->fresh, edit);
        }
        pthread_cond_signal(&store->wake);
    }
    pthread_mutex_unlock(&store->lock);
}

bool store_take_rulings(Store *store, Rulings *rulings)
{
    pthread_mutex_lock(&store->lock);
    const bool taken = store->has_fresh;
    if (taken) {
        rulings_free(rulings);
        *rulings = store->fresh;
        store->fresh = (Rulings){ 0 };
        store->has_fresh = false;
    }
    pthread_mutex_unlock(&store->lock);
    return taken;
}

bool store_is_saving(Store *store)
{
    pthread_mutex_lock(&store->lock);
    const bool saving = store->waiting_rulings > 0 && store->trouble.text[0] == '\0';
    pthread_mutex_unlock(&store->lock);
    return saving;
}

bool store_is_working(Store *store, Error *why_not)
{
    pthread_mutex_lock(&store->lock);
    *why_not = store->trouble;
    pthread_mutex_unlock(&store->lock);
    return why_not->text[0] == '\0';
}

#include "server/store/store.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/file.h"
#include "shared/platform/worker.h"

/* Between looks for other servers' changes, and between tries after a failure. */
static const Nanos REST = SECOND;

struct Store {
    Path path;
    Log log;

    Doubts doubts;

    /* The thread's own. */
    Database connection;
    Nanos rest_end;

    /* Its queue holds edits, which leave once they are on the disk. Its lock guards the rest, and
     * is never held across a call to the database. */
    Worker worker;
    uint32_t waiting_rulings;
    Rulings fresh;
    bool has_fresh;
    Error trouble; /* Empty if there is none. */
};

static const StoreEdit *edits_in(Bytes bytes, size_t *count)
{
    *count = bytes.size / sizeof(StoreEdit);
    return (const void *)bytes.data;
}

static void apply(Rulings *rulings, const StoreEdit *edit)
{
    if (edit->kind == EDIT_PUT_RULING) {
        rulings_put(rulings, &edit->ruling);
    } else if (edit->kind == EDIT_REMOVE_RULING) {
        rulings_remove(rulings, &edit->ruling);
    }
}

static void offer_rulings(Store *store, Rulings rulings)
{
    mutex_lock(store->worker.lock);
    size_t count = 0;
    const StoreEdit *edits = edits_in(worker_waiting(&store->worker), &count);
    for (size_t i = 0; i < count; i++) {
        apply(&rulings, &edits[i]);
    }
    rulings_free(&store->fresh);
    store->fresh = rulings;
    store->has_fresh = true;
    mutex_unlock(store->worker.lock);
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
    mutex_lock(store->worker.lock);
    const Bytes waiting = worker_waiting(&store->worker);
    buffer_append(&batch, waiting.data, waiting.size);
    const uint32_t rulings = store->waiting_rulings;
    mutex_unlock(store->worker.lock);

    size_t count = 0;
    const StoreEdit *edits = edits_in(buffer_bytes(&batch), &count);
    if (count > 0) {
        database_write(&store->connection.sql, edits, count);
    }
    if (count > 0 && !store->connection.sql.failed) {
        mutex_lock(store->worker.lock);
        worker_drop(&store->worker, batch.size);
        store->waiting_rulings -= rulings;
        mutex_unlock(store->worker.lock);
    }
    buffer_free(&batch);
}

static void synchronise(Store *store, int32_t patience_ms)
{
    Database *connection = &store->connection;
    if (connection_begin(connection, patience_ms)) {
        read_rulings(store);
    }
    if (connection->replaced) {
        connection_warn_of_loss(connection, &store->log);
    }
    write_waiting(store);
    connection_end(connection);
    store->rest_end = clock_now() + REST;
    const bool good = !connection->sql.failed;
    Error error = { "" };
    if (!good) {
        error_set(&error, "cannot use %s: %s", store->path.text, connection->sql.error.text);
    }
    mutex_lock(store->worker.lock);
    const bool news = strcmp(error.text, store->trouble.text) != 0;
    store->trouble = error;
    mutex_unlock(store->worker.lock);
    if (news && good) {
        log_write(&store->log, LOG_INFO, "%s works again", store->path.text);
    } else if (news) {
        log_write(&store->log, LOG_ERROR, "%s. The game goes on, and changes wait in memory",
                  error.text);
    }
}

static Nanos step(void *context, bool closing)
{
    Store *store = context;
    mutex_lock(store->worker.lock);
    const bool has_edits = worker_waiting(&store->worker).size > 0;
    mutex_unlock(store->worker.lock);
    const bool rested = clock_now() >= store->rest_end;
    if (has_edits ? closing || rested || !store->connection.sql.failed : rested && !closing) {
        synchronise(store, LOCK_WAIT_MS);
    }
    return closing ? NO_DEADLINE : store->rest_end;
}

Store *store_open(const char *path, Log log)
{
    return store_open_within(path, log, LOCK_WAIT_MS);
}

Store *store_open_within(const char *path, Log log, int32_t lock_wait_ms)
{
    Store *store = memory_new(1, sizeof *store);
    snprintf(store->path.text, sizeof store->path.text, "%s", path);
    store->log = log;
    store->connection = (Database){ .path = store->path.text, .doubts = &store->doubts };
    worker_init(&store->worker, MAX_WAITING_EDITS * sizeof(StoreEdit));
    synchronise(store, lock_wait_ms);
    if (!worker_start(&store->worker, step, store)) {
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
    worker_close(&store->worker);
    if (store->waiting_rulings > 0) {
        log_write(&store->log, LOG_ERROR, "admins' changes that could not be saved are lost: %u",
                  store->waiting_rulings);
    }
    database_close(&store->connection.sql);
    rulings_free(&store->fresh);
    free(store);
}

Doubts *store_doubts(Store *store)
{
    return &store->doubts;
}

void store_submit(Store *store, const StoreEdit *edit)
{
    const bool ruling = edit->kind != EDIT_VISIT;
    mutex_lock(store->worker.lock);
    if (worker_post(&store->worker, edit, sizeof *edit, ruling ? POST_ALWAYS : POST_IF_ROOM)) {
        store->waiting_rulings += ruling;
        if (store->has_fresh) {
            apply(&store->fresh, edit);
        }
    }
    mutex_unlock(store->worker.lock);
}

bool store_take_rulings(Store *store, Rulings *rulings)
{
    mutex_lock(store->worker.lock);
    const bool taken = store->has_fresh;
    if (taken) {
        rulings_free(rulings);
        *rulings = store->fresh;
        store->fresh = (Rulings){ 0 };
        store->has_fresh = false;
    }
    mutex_unlock(store->worker.lock);
    return taken;
}

bool store_is_saving(Store *store)
{
    mutex_lock(store->worker.lock);
    const bool saving = store->waiting_rulings > 0 && store->trouble.text[0] == '\0';
    mutex_unlock(store->worker.lock);
    return saving;
}

bool store_is_working(Store *store, Error *why_not)
{
    mutex_lock(store->worker.lock);
    *why_not = store->trouble;
    mutex_unlock(store->worker.lock);
    return why_not->text[0] == '\0';
}

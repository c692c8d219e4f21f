/* A thread with a queue. */
#include <string.h>

#include "shared/platform/clock.h"
#include "shared/platform/worker.h"
#include "tests/support/suite.h"

typedef struct Copier {
    Worker worker;
    Buffer done;
    Nanos alarm;
    Nanos rang;
} Copier;

/* A byte at a time. */
static Nanos copy(void *context, bool closing)
{
    Copier *copier = context;
    mutex_lock(copier->worker.lock);
    const Bytes waiting = worker_waiting(&copier->worker);
    if (waiting.size > 0) {
        buffer_append(&copier->done, waiting.data, 1);
        worker_drop(&copier->worker, 1);
    }
    if (!closing && copier->rang == 0 && clock_now() >= copier->alarm) {
        copier->rang = clock_now();
    }
    const Nanos next = closing || copier->rang != 0 ? NO_DEADLINE : copier->alarm;
    mutex_wake(copier->worker.lock);
    mutex_unlock(copier->worker.lock);
    return waiting.size > 0 ? 0 : next;
}

static bool post(Copier *copier, const char *text, PostMode mode)
{
    mutex_lock(copier->worker.lock);
    const bool taken = worker_post(&copier->worker, text, strlen(text), mode);
    mutex_unlock(copier->worker.lock);
    return taken;
}

START_TEST(a_full_queue_takes_only_what_it_must_and_closing_finishes_it_in_order)
{
    Copier copier = { .alarm = NO_DEADLINE };
    worker_init(&copier.worker, 4);
    ck_assert(post(&copier, "abc", POST_IF_ROOM));
    ck_assert(!post(&copier, "xx", POST_IF_ROOM));
    ck_assert(post(&copier, "d", POST_IF_ROOM));
    ck_assert(!post(&copier, "x", POST_IF_ROOM));
    ck_assert(post(&copier, "efg", POST_ALWAYS));
    ck_assert(worker_start(&copier.worker, copy, &copier));
    worker_close(&copier.worker);
    ck_assert_uint_eq(copier.done.size, 7);
    ck_assert_mem_eq(copier.done.data, "abcdefg", 7);
    buffer_free(&copier.done);
}
END_TEST

START_TEST(what_is_dropped_makes_room_and_is_not_taken)
{
    Copier copier = { .alarm = NO_DEADLINE };
    worker_init(&copier.worker, 6);
    ck_assert(post(&copier, "abcdef", POST_IF_ROOM));
    worker_drop(&copier.worker, 1);
    ck_assert(post(&copier, "g", POST_IF_ROOM));
    Buffer all = worker_take_all(&copier.worker);
    ck_assert_uint_eq(all.size, 6);
    ck_assert_mem_eq(all.data, "bcdefg", 6);
    ck_assert_uint_eq(worker_waiting(&copier.worker).size, 0);
    buffer_free(&all);
    worker_close(&copier.worker);
}
END_TEST

START_TEST(it_wakes_at_the_time_it_asked_for_and_at_each_post)
{
    Copier copier = { .alarm = clock_now() + SECOND / 50 };
    worker_init(&copier.worker, 1);
    ck_assert(worker_start(&copier.worker, copy, &copier));
    mutex_lock(copier.worker.lock);
    while (copier.rang == 0) {
        mutex_wait(copier.worker.lock, NO_DEADLINE);
    }
    for (size_t posted = 1; posted <= 100; posted++) {
        ck_assert(worker_post(&copier.worker, "a", 1, POST_IF_ROOM));
        while (copier.done.size < posted) {
            mutex_wait(copier.worker.lock, NO_DEADLINE);
        }
    }
    mutex_unlock(copier.worker.lock);
    worker_close(&copier.worker);
    ck_assert_uint_eq(copier.done.size, 100);
    buffer_free(&copier.done);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("worker", a_full_queue_takes_only_what_it_must_and_closing_finishes_it_in_order,
                    what_is_dropped_makes_room_and_is_not_taken,
                    it_wakes_at_the_time_it_asked_for_and_at_each_post);
}

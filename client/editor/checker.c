#include "client/editor/checker.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/editor/check_run.h"
#include "shared/base/memory.h"
#include "shared/platform/clock.h"
#include "shared/platform/worker.h"

/* In a browser, the frames wait for a slice to end. */
static const Nanos SLICE = 4 * MILLISECOND;

/* A browser has 32 bits, and may be a phone's. */
enum { THRIFT = sizeof(size_t) < sizeof(uint64_t) ? 3 : 1 };

struct Checker {
    Worker worker;
    bool has_worker;
    atomic_uint wanted; /* The number of the check that counts. Any other is to stop. */

    /* Under the worker's lock. */
    World *waiting;   /* Owned. To be checked next. */
    CheckReport news; /* With its route. */
    bool has_news;

    /* The worker's own. */
    CheckRun *run;
    unsigned number;
    TimeBudget budget;
    Nanos worked;

    /* The caller's own. */
    CheckReport report; /* With its route. */
    uint64_t version;
};

static bool is_unwanted(void *context)
{
    Checker *checker = context;
    return checker->number != atomic_load(&checker->wanted);
}

static void end_run(Checker *checker)
{
    check_run_destroy(checker->run);
    checker->run = NULL;
}

static void take_up_work(Checker *checker)
{
    mutex_lock(checker->worker.lock);
    World *world = checker->waiting;
    checker->waiting = NULL;
    checker->number = world ? atomic_load(&checker->wanted) : checker->number;
    mutex_unlock(checker->worker.lock);
    if (world || is_unwanted(checker)) {
        end_run(checker);
    }
    if (world) {
        checker->budget = (TimeBudget){ is_unwanted, checker, .thrift = THRIFT };
        checker->worked = 0;
        checker->run = check_run_create(world, &checker->budget);
    }
}

static void publish(Checker *checker)
{
    CheckReport report;
    check_run_report(checker->run, &report);
    mutex_lock(checker->worker.lock);
    if (is_unwanted(checker)) {
        free(report.route);
    } else {
        checker->news = report;
        checker->has_news = true;
    }
    mutex_unlock(checker->worker.lock);
}

static Nanos work(void *context, bool closing)
{
    Checker *checker = context;
    (void)closing; /* It has been cancelled by then. */
    take_up_work(checker);
    if (!checker->run) {
        return NO_DEADLINE;
    }
    const Nanos start = clock_now();
    bool goes_on = true;
    for (Nanos now = start; goes_on && now < start + SLICE; now = clock_now()) {
        goes_on = check_run_step(checker->run, checker->worked + now - start);
    }
    checker->worked += clock_now() - start;
    publish(checker);
    if (!goes_on) {
        end_run(checker);
    }
    return 0;
}

Checker *checker_create(void)
{
    Checker *checker = memory_new(1, sizeof *checker);
    worker_init(&checker->worker, 0);
    return checker;
}

void checker_destroy(Checker *checker)
{
    if (checker) {
        checker_cancel(checker);
        worker_close(&checker->worker);
        free(checker);
    }
}

/* In place of whatever there was. `world` may be NULL. */
static void hand_over(Checker *checker, World *world)
{
    mutex_lock(checker->worker.lock);
    atomic_fetch_add(&checker->wanted, 1);
    world_destroy(checker->waiting);
    checker->waiting = world;
    if (checker->has_news) {
        free(checker->news.route);
    }
    checker->has_news = false;
    worker_wake(&checker->worker);
    mutex_unlock(checker->worker.lock);
    free(checker->report.route);
    checker->report = (CheckReport){ .state = CHECK_IDLE };
}

void checker_start(Checker *checker, World *world, uint64_t version)
{
    checker->has_worker = checker->has_worker || worker_start(&checker->worker, work, checker);
    hand_over(checker, world);
    checker->version = version;
    checker->report.state = checker->has_worker ? CHECK_RUNNING : CHECK_UNSOLVED;
    snprintf(checker->report.summary, sizeof checker->report.summary, "%s",
             checker->has_worker ? CHARTING_SUMMARY
                                 : "Check cannot run, as the system has no thread to spare.");
}

void checker_cancel(Checker *checker)
{
    hand_over(checker, NULL);
}

const CheckReport *checker_update(Checker *checker, uint64_t version)
{
    mutex_lock(checker->worker.lock);
    if (checker->has_news) {
        const float progress = checker->report.progress;
        checker->report = checker->news;
        checker->report.progress = fmaxf(progress, checker->news.progress);
        checker->has_news = false;
    }
    mutex_unlock(checker->worker.lock);
    checker->report.stale = checker->report.state != CHECK_IDLE && version != checker->version;
    return &checker->report;
}

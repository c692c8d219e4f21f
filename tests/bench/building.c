/* Build mode: the largest fill before an audience, the way from an edit to the screen and from
 * building to playing, and what a long history costs. */
#include <malloc.h>

#include "client/bot/random_edits.h"
#include "client/connect/connection.h"
#include "server/game/build_api.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/platform/clock.h"
#include "tests/bench/load.h"
#include "tests/bench/report.h"
#include "tests/lab/building_site.h"

enum { BUILDERS = 8, WATCHERS = 56, FILLS_A_SECOND = 2, MEBIBYTE = 1 << 20 };
enum { ENVELOPE_BYTES = 100 }; /* Round a relayed edit: its author, order, check and encryption. */

#define LARGE_WORLD "citadel"

static const char *const FILLS[] = { "fill -50 0 -50 49 99 49 stone",
                                     "fill -50 0 -50 49 99 49 grass" };

typedef struct Crew {
    Connection *builders[BUILDERS];
    uint32_t playing;
} Crew;

static void run_crew(Crew *crew, Nanos duration)
{
    for (const Nanos end = clock_now() + duration; clock_now() < end; pause_for(tick_time(1))) {
        crew->playing = 0;
        for (uint32_t i = 0; i < BUILDERS; i++) {
            Session *session = connection_session(crew->builders[i]);
            session_update(session, clock_now());
            crew->playing += session_state(session) == SESSION_PLAYING;
        }
    }
}

static Crew gather_crew(const Bench *bench, const Load *load)
{
    Crew crew = { .playing = 0 };
    for (uint32_t i = 0; i < BUILDERS; i++) {
        const ConnectionSettings settings = { .address = load->where.text,
                                              .name = "Builder",
                                              .data_dir = bench->scratch.folder,
                                              .unpinned = true,
                                              .bot = WATCHERS + 1 + i };
        Error error = { "" };
        crew.builders[i] = connection_open(&settings, (SessionConfig){ 0 }, clock_now(), &error);
        lab_require(crew.builders[i], error.text);
    }
    for (int32_t second = 0; second < 30 && crew.playing < BUILDERS; second++) {
        run_crew(&crew, SECOND);
    }
    return crew;
}

/* The builders are in this process, and take turns. */
static void measure_fills(Bench *bench)
{
    scratch_write(&bench->scratch, "empty.world", "spawn 0 0 0\n");
    Load load;
    load_serve(&load, bench, "--world empty.world --mode build --builders everyone");
    load_fill(&load, bench, WATCHERS);
    Crew crew = gather_crew(bench, &load);
    const int32_t fills = FILLS_A_SECOND * bench->seconds;
    for (int32_t i = 0; i < fills; i++) {
        Error ignored; /* The count below tells. */
        session_edit(connection_session(crew.builders[i % BUILDERS]), FILLS[i % 2], &ignored);
        run_crew(&crew, SECOND / FILLS_A_SECOND);
    }
    run_crew(&crew, 2 * SECOND);
    for (uint32_t i = 0; i < BUILDERS; i++) {
        connection_close(crew.builders[i]);
    }
    load_finish(&load, bench);

    char who[64];
    snprintf(who, sizeof who, "Filling 100^3, %d builders, %d watchers", BUILDERS, WATCHERS);
    const double present =
        crew.playing + process_figure(&load.bots, "joined") - process_figure(&load.bots, "dropped");
    report(bench, (Result){ load.late, "%", AT_MOST, 0 }, "%s: late ticks", who);
    report(bench, (Result){ load.p99, " ms", NO_TARGET, 0 }, "%s: tick time, 99th percentile", who);
    report(bench, (Result){ process_figure(&load.bots, "edits"), "", AT_LEAST, fills },
           "%s: fills that a watcher has", who);
    report(bench, (Result){ present, "", AT_LEAST, BUILDERS + WATCHERS }, "%s: there to the end",
           who);
}

static double bytes_on_bulk(Lab *lab, Client *client)
{
    BulkBytes bytes = { 0 };
    client->tap = (Tap){ tap_count_bulk, &bytes };
    lab_await_edits(lab);
    client->tap = (Tap){ 0 };
    return (double)bytes.down;
}

static void measure_message(Bench *bench)
{
    LAB(lab, "spawn 0 0 0\n", MODE_COOP);
    lab_build(lab);
    Client *client = lab_add_builder(lab, (ClientSpec){ .blind = true });
    lab_edit(client, FILLS[0]);
    report(bench,
           (Result){ bytes_on_bulk(lab, client), " B", AT_MOST,
                     (double)strlen(FILLS[0]) + ENVELOPE_BYTES },
           "That fill, a statement of %zu bytes: as relayed, with its author and encryption",
           strlen(FILLS[0]));
}

static Lab *open_large_site(void)
{
    Error error = { "" };
    Warnings warnings;
    World *world = world_load(LARGE_WORLD, &warnings, &error);
    lab_require(world, error.text);
    Lab *lab = lab_open_with(world, MODE_COOP, 16);
    lab_build(lab);
    return lab;
}

static uint32_t count_revised_chunks(const Document *document, uint32_t since)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < document_world(document)->grid.chunk_count; i++) {
        count += document_chunk_revision(document, i) > since;
    }
    return count;
}

/* No time passes in the lab, so the scene is the next frame's, and the server has had no say. */
static void measure_own_edit(Bench *bench, Lab *lab, Client *client)
{
    const Document *document = session_document(client->session);
    const uint32_t revision = document_revision(document);
    const Nanos began = clock_now();
    lab_edit(client, "block 0 40 0 grass\nobject treasure 0 41 0");
    const Scene scene = lab_scene(lab, client);
    const double time = (double)(clock_now() - began) / MILLISECOND;
    lab_require(world_block(scene.moment.world, cell_of(0, 40, 0)) == ID_GRASS, "no edit is shown");
    report(bench, (Result){ time, " ms", UNDER, (double)tick_time(1) / MILLISECOND },
           "A block and an object in " LARGE_WORLD ": from the edit to a scene that has them");
    report(bench, (Result){ count_revised_chunks(document, revision), "", AT_MOST, 1 },
           "The same: chunks that the renderer is told have changed, of %u",
           document_world(document)->grid.chunk_count);
}

static void measure_test_start(Bench *bench, Lab *lab, Client *client)
{
    const Nanos began = clock_now();
    Error error = { "" };
    lab_require(session_start_test(client->session, &(TestStart){ { 0, 40, 0 }, 0 }, &error),
                error.text);
    lab_scene(lab, client);
    report(bench, (Result){ (double)(clock_now() - began) / MILLISECOND, " ms", UNDER, 500 },
           "From building " LARGE_WORLD " to the first scene of playing it");
}

static void measure_responses(Bench *bench)
{
    SCOPED_LAB *lab = open_large_site();
    Client *client = lab_add_builder(lab, (ClientSpec){ 0 });
    measure_own_edit(bench, lab, client);
    measure_test_start(bench, lab, client);
}

static double heap_bytes(void)
{
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

/* What a document takes beyond one of the same world that has no past. */
static double history_bytes(const Document *document)
{
    Error error = { "" };
    Document *fresh = document_create(document_world(document), (Bytes){ 0 }, &error);
    lab_require(fresh, error.text);
    const double bytes = (double)document_bytes(document) - (double)document_bytes(fresh);
    document_destroy(fresh);
    return bytes;
}

static void report_size(Bench *bench, Lab *lab, int32_t edits)
{
    lab_await_edits(lab);
    const double heap = heap_bytes();
    Client *latecomer = lab_add(lab, (ClientSpec){ .blind = true });
    const double download = bytes_on_bulk(lab, latecomer);
    const Document *document = session_document(latecomer->session);
    char when[96];
    snprintf(when, sizeof when, LARGE_WORLD " after %d edits, with %u objects", edits,
             document_world(document)->object_count);
    report(bench, (Result){ heap / MEBIBYTE, " MiB", NO_TARGET, 0 },
           "%s: the heap of the server and two builders", when);
    report(bench,
           (Result){ history_bytes(document) / MEBIBYTE, " MiB", AT_MOST,
                     (double)MAX_UNDO_BYTES / MEBIBYTE },
           "%s: a document's history, at %d undos each", when, UNDO_DEPTH);
    report(bench, (Result){ download / 1024, " KiB", NO_TARGET, 0 }, "%s: a latecomer's download",
           when);
    lab_leave(latecomer);
}

/* In simulated time, as a server would not take so many so soon. */
static void measure_history(Bench *bench)
{
    SCOPED_LAB *lab = open_large_site();
    Client *builders[2];
    for (size_t i = 0; i < COUNT_OF(builders); i++) {
        builders[i] = lab_add_builder(lab, (ClientSpec){ .frame_rate = 60, .blind = true });
    }
    Random random = { 1 };
    const int32_t marks[] = { 0, bench->edits / 2, bench->edits };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        while (server_build_status(lab->server)->edits < (uint64_t)marks[i]) {
            Session *session = builders[random_between(&random, 0, 1)]->session;
            lab_require(session_state(session) != SESSION_FAILED, session_failure(session));
            random_edit(session, &random);
            lab_run(lab, tick_time(1));
        }
        report_size(bench, lab, marks[i]);
    }
}

void bench_build(Bench *bench)
{
    measure_fills(bench);
    measure_message(bench);
    measure_responses(bench);
    measure_history(bench);
}

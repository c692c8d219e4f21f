#include <signal.h>
#include <stdlib.h>

#include "server/monitor/agones.h"
#include "shared/platform/clock.h"
#include "tests/hosting/operator.h"
#include "tests/hosting/sidecar.h"

START_TEST(the_server_reports_its_whole_life)
{
    SCRATCH(scratch);
    Sidecar sidecar = { .refusals = 1 };
    sidecar_open(&sidecar);
    PROCESS(server);
    PROCESS(bot);
    char port[8];
    snprintf(port, sizeof port, "%u", sidecar.port);
    setenv("AGONES_SDK_HTTP_PORT", port, 1);
    const Address address = process_serve(&server, &scratch, "--world meadow --max-players 9");
    AWAIT(sidecar_heard(&sidecar, "{\"count\":\"0\",\"capacity\":\"9\"}"));
    ck_assert_contains(sidecar.heard, "POST /ready {}\nPOST /health {}\n");
    ck_assert(!sidecar_heard(&sidecar, "/allocate"));
    process_start(&bot, &scratch, "blupi-bot %s --duration 100", address_to_text(address).text);
    AWAIT(sidecar_heard(&sidecar, "PATCH /v1beta1/counters/players {\"count\":\"1\""));
    ck_assert(sidecar_heard(&sidecar, "POST /allocate"));
    sidecar.heard[0] = '\0';
    process_stop(&bot);
    AWAIT(sidecar_heard(&sidecar, "POST /ready"));
    kill(server.id, SIGTERM);
    AWAIT(sidecar_heard(&sidecar, "POST /shutdown"));
    ck_assert_int_eq(process_wait(&server), 0);
    sidecar_close(&sidecar);
}
END_TEST

START_TEST(a_stuck_loop_is_not_reported_healthy)
{
    Sidecar sidecar = { 0 };
    sidecar_open(&sidecar);
    SharedMetrics shared_metrics = SHARED_METRICS_INITIALIZER;
    shared_metrics_post(&shared_metrics, &(Metrics){ 0 },
                        clock_now() - (_i ? STUCK_SECONDS * SECOND : 0));
    Error error;
    Agones *agones = agones_start(
        &(AgonesConfig){ sidecar.port, &shared_metrics, .period = 10 * MILLISECOND }, &error);
    /* That nothing comes can only be seen by waiting: here, for twenty reports. */
    const Nanos end = clock_now() + SECOND / 5;
    AWAIT(sidecar_heard(&sidecar, "/health") || (_i && clock_now() > end));
    ck_assert_int_eq(sidecar_heard(&sidecar, "/health"), !_i);
    agones_stop(agones);
    sidecar_close(&sidecar);
}
END_TEST

/* Answers until the server has acted on all that was so before. */
static void let_it_report(Sidecar *sidecar, SharedMetrics *shared_metrics, uint32_t players)
{
    sidecar->heard[0] = '\0';
    for (const int32_t enough = sidecar->readings + 4; sidecar->readings < enough;) {
        const int32_t before = sidecar->readings;
        AWAIT((shared_metrics_post(shared_metrics, &(Metrics){ .server.players = players },
                                   clock_now()),
               sidecar_heard(sidecar, ""), sidecar->readings > before));
    }
}

START_TEST(changes_from_outside_are_noticed)
{
    Sidecar sidecar = { 0 };
    sidecar_open(&sidecar);
    SharedMetrics shared_metrics = SHARED_METRICS_INITIALIZER;
    Error error;
    Agones *agones = agones_start(
        &(AgonesConfig){ sidecar.port, &shared_metrics, .period = 10 * MILLISECOND }, &error);
    let_it_report(&sidecar, &shared_metrics, 0);
    ck_assert_str_eq(sidecar.state, "Ready");

    sidecar.state = "Allocated";
    let_it_report(&sidecar, &shared_metrics, 0);
    let_it_report(&sidecar, &shared_metrics, 2);
    ck_assert_str_eq(sidecar.state, "Allocated");
    ck_assert(!sidecar_heard(&sidecar, "/allocate"));

    sidecar.state = "Ready";
    sidecar.players = 0;
    let_it_report(&sidecar, &shared_metrics, 2);
    ck_assert_str_eq(sidecar.state, "Allocated");
    ck_assert_int_eq(sidecar.players, 2);

    let_it_report(&sidecar, &shared_metrics, 0);
    ck_assert_str_eq(sidecar.state, "Ready");
    agones_stop(agones);
    sidecar_close(&sidecar);
}
END_TEST

Suite *test_suite(void)
{
    if (!sidecar_has_schemas()) {
        exit(EXIT_SKIPPED);
    }
    Suite *suite =
        SUITE_OF("agones", the_server_reports_its_whole_life, changes_from_outside_are_noticed);
    suite_add_loop(suite, a_stuck_loop_is_not_reported_healthy, 2);
    return suite;
}

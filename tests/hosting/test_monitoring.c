#include <stdlib.h>

#include "server/monitor/http_endpoint.h"
#include "shared/platform/clock.h"
#include "shared/transport/secure_transport.h"
#include "tests/hosting/operator.h"
#include "tests/lab/lab.h"
#include "tests/lab/stranger.h"
#include "tests/support/worlds.h"

START_TEST(promtool_and_quakestat_read_a_running_server)
{
    SCRATCH(scratch);
    PROCESS(server);
    PROCESS(bot);
    PROCESS(tool);
    const Address address = process_serve(
        &server, &scratch, "--world meadow --metrics 127.0.0.1:0 --name Ours --query-names");
    const uint16_t port = operator_metrics_port(&server);
    process_start(&bot, &scratch, "blupi-bot %s --duration 100 --name Robbie",
                  address_to_text(address).text);
    Stranger stranger = stranger_open(address, 1);
    stranger_send(&stranger, bytes_of_string("\xFF\xFF\xFF\xFF"
                                             "V1234"));
    stranger_close(&stranger);
    AWAIT(strstr(operator_fetch(port, "/metrics", 200).text, "blupi_players 1\n"));
    const Said page = operator_fetch(port, "/metrics", 200);
    ck_assert_contains(page.text, "{reason=\"junk\"} 1\n");
    ck_assert(!strstr(page.text, "bytes_total 0\n"));
    scratch_write(&scratch, "page", page.text);
    process_start(&tool, &scratch, "promtool check metrics <page");
    ck_assert_msg(process_wait(&tool) == 0, "%.900s", tool.err);

    process_start(&tool, &scratch, "quakestat -P -a2s %s", address_to_text(address).text);
    ck_assert_msg(process_wait(&tool) == 0, "%.900s", tool.err);
    ck_assert_contains(tool.out, " 1/64 ");
    ck_assert_contains(tool.out, "Ours");
    ck_assert_contains(tool.out, "Robbie");
}
END_TEST

START_TEST(health_follows_the_loop)
{
    SharedMetrics shared_metrics = SHARED_METRICS_INITIALIZER;
    Address address = { LOOPBACK, 0 };
    Error error;
    Endpoint *endpoint = endpoint_open(&address, &shared_metrics, &error);
    shared_metrics_post(&shared_metrics, &(Metrics){ 0 }, clock_now());
    ck_assert_said(operator_fetch(address.port, "/healthz", 200), "ok");
    shared_metrics_post(&shared_metrics, &(Metrics){ 0 }, clock_now() - STUCK_SECONDS * SECOND);
    ck_assert_said(operator_fetch(address.port, "/healthz", 503), "stuck");
    ck_assert_said(operator_fetch(address.port, "/", 404), "/metrics");
    ck_assert(!endpoint_open(&address, &shared_metrics, &error));
    ck_assert_contains(error.text, "in use");
    endpoint_close(endpoint);
}
END_TEST

START_TEST(repeated_packets_are_counted_as_unauthentic)
{
    LAB(lab, PLAIN, MODE_COOP);
    lab_play(lab, (ClientSpec){ 0 });
    ck_assert_uint_eq(secure_transport_rejected(lab->config.transport), 0);
    lab_play(lab, (ClientSpec){ .line.faults = { .repeats = 500, .seed = 1 } });
    ck_assert_uint_gt(secure_transport_rejected(lab->config.transport), 0);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("monitoring", promtool_and_quakestat_read_a_running_server,
                    health_follows_the_loop, repeated_packets_are_counted_as_unauthentic);
}

#include "server/monitor/agones_state.h"
#include "shared/platform/file.h"
#include "tests/support/suite.h"

enum { WAIT = FLEET_WAIT_SECONDS, NEVER = -1, LONG = 10 * WAIT };

typedef struct Pod {
    Fleet fleet;
    Nanos now;
    FleetState asked;
} Pod;

/* How long Agones can report `state` before the server asks for another, which is granted. */
static int32_t seconds_to_ask(Pod *pod, const char *state, bool occupied, int32_t limit)
{
    for (int32_t seconds = 0; seconds < limit; seconds++) {
        pod->now += SECOND;
        fleet_observe(&pod->fleet, state, pod->now);
        if (fleet_wants(&pod->fleet, occupied, pod->now, &pod->asked)) {
            fleet_granted(&pod->fleet, pod->asked, pod->now);
            return seconds;
        }
    }
    return NEVER;
}

#define ck_assert_asks(pod, state, occupied, wanted, seconds)                  \
    do {                                                                       \
        ck_assert_int_eq(seconds_to_ask(pod, state, occupied, LONG), seconds); \
        ck_assert_int_eq((pod)->asked, wanted);                                \
    } while (0)

static Pod ready_pod(void)
{
    Pod pod = { 0 };
    ck_assert_asks(&pod, "Scheduled", false, FLEET_READY, 0);
    ck_assert_int_eq(seconds_to_ask(&pod, "Ready", false, LONG), NEVER);
    return pod;
}

START_TEST(an_allocation_that_nobody_joins_is_given_back)
{
    Pod pod = ready_pod();
    for (int i = 0; i < 3; i++) {
        ck_assert_asks(&pod, "Allocated", false, FLEET_READY, WAIT);
    }
}
END_TEST

START_TEST(an_allocation_lasts_while_it_has_players)
{
    Pod pod = ready_pod();
    ck_assert_int_eq(seconds_to_ask(&pod, "Allocated", false, WAIT - 1), NEVER);
    ck_assert_int_eq(seconds_to_ask(&pod, "Allocated", true, LONG), NEVER);
    ck_assert_asks(&pod, "Allocated", false, FLEET_READY, 0);
    /* Allocated again before it was seen to be Ready: those players get the whole wait too. */
    ck_assert_asks(&pod, "Allocated", false, FLEET_READY, WAIT);
}
END_TEST

START_TEST(a_reservation_is_left_alone_until_a_player_comes)
{
    Pod pod = ready_pod();
    ck_assert_int_eq(seconds_to_ask(&pod, "Reserved", false, LONG), NEVER);
    ck_assert_asks(&pod, "Reserved", true, FLEET_ALLOCATED, 0);
}
END_TEST

START_TEST(what_the_sidecar_forgets_is_asked_again)
{
    Pod pod = { 0 };
    ck_assert_asks(&pod, "Scheduled", false, FLEET_READY, 0);
    ck_assert_asks(&pod, "Scheduled", false, FLEET_READY, WAIT);
    ck_assert_asks(&pod, "Ready", true, FLEET_ALLOCATED, 0);
    ck_assert_asks(&pod, "Ready", true, FLEET_ALLOCATED, 0);
}
END_TEST

START_TEST(a_server_that_starts_allocated_waits_for_its_players)
{
    Pod pod = { .now = LONG * SECOND };
    ck_assert_asks(&pod, "Allocated", false, FLEET_READY, WAIT);
}
END_TEST

START_TEST(a_server_that_is_ending_asks_for_nothing)
{
    Pod pod = ready_pod();
    ck_assert_int_eq(seconds_to_ask(&pod, "Shutdown", true, LONG), NEVER);
    ck_assert_int_eq(seconds_to_ask(&pod, "Unhealthy", false, LONG), NEVER);
}
END_TEST

START_TEST(with_no_word_of_the_state_it_goes_by_what_was_granted)
{
    Pod pod = { 0 };
    ck_assert_asks(&pod, "", false, FLEET_READY, 0);
    ck_assert_asks(&pod, "", true, FLEET_ALLOCATED, 0);
    ck_assert_asks(&pod, "", false, FLEET_READY, 0);
    ck_assert_int_eq(seconds_to_ask(&pod, "", false, LONG), NEVER);
}
END_TEST

START_TEST(the_fleet_lets_nodes_be_drained)
{
    Buffer text = { 0 };
    Error error;
    ck_assert(file_read(BLUPI_TESTS "/../server/deploy/agones/fleet.yaml", 1 << 16, &text, &error));
    buffer_append(&text, "", 1);
    ck_assert_contains((const char *)text.data, "\n      eviction:\n        safe: Always");
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF(
        "fleet", an_allocation_that_nobody_joins_is_given_back,
        an_allocation_lasts_while_it_has_players, a_reservation_is_left_alone_until_a_player_comes,
        what_the_sidecar_forgets_is_asked_again,
        a_server_that_starts_allocated_waits_for_its_players,
        a_server_that_is_ending_asks_for_nothing,
        with_no_word_of_the_state_it_goes_by_what_was_granted, the_fleet_lets_nodes_be_drained);
}

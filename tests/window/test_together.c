/* Two real clients, each with a screen and a keyboard of its own. One hosts, so this suite runs in
 * a network of its own. */
#include "tests/support/suite.h"
#include "tests/window/desktop.h"
#include "tests/window/own_network.h"

static const Sight NAME = { "the name, selected", 0xF08C18, 132, 380, 142, 470 };
static const Sight ADDRESS = { "the address, selected", 0xF08C18, 132, 125, 142, 190 };
static const Sight WARNING = { "Back, selected", 0xF08C18, 132, 340, 142, 450 };

/* Walking ahead ends in the portal, against a wall. */
static const char HUB[] = "name Porch\nspawn 0 0 0\nfill -3 0 3  3 3 3 stone\n"
                          "object portal 0 0 2 yaw 180 leads duet\n";
/* One walks ahead to the plate, which lets the other back to the treasure. That opens the
 * exit on the plate, and those to either side of the treasure. */
static const char DUET[] = "name Duet\nplayers 2\nspawn 0 0 0\n"
                           "fill -3 0 3  3 3 3 stone\nfill -3 0 -4  3 3 -4 stone\n"
                           "object plate 0 0 2 sends open\nobject exit 0 0 2\n"
                           "gate -3 0 -1  3 3 -1 needs open\n"
                           "object treasure 0 0 -3\nobject exit -2 0 -3\nobject exit 2 0 -3\n";

/* With the folder typed, or as it was remembered. */
static void host_the_campaign(Desktop *host, const char *typed)
{
    char line[100];
    desktop_await(host, SIGHT_PLAY_CHOSEN, true);
    desktop_run(host, "xdotool key Down Down Return Return Up Up Right Right Right Return");
    desktop_await(host, SIGHT_FIND, true);
    snprintf(line, sizeof line, "xdotool key %s Return Return", typed);
    desktop_run(host, line);
    desktop_await(host, SIGHT_INVITING, true);
    desktop_run(host, "xdotool key Return");
}

static void await_medals(Desktop *guest)
{
    desktop_run(guest, "sh -c 'until grep -q \"medals [1-9]\" .config/blupi/settings.txt; "
                       "do sleep 0.1; done'");
}

/* Each wait is for something that lasts, so a slow machine cannot miss it. */
START_TEST(two_friends_go_from_the_title_through_a_team_world_and_come_back_to_it_won)
{
    Desktop *host = desktop_open();
    Desktop *guest = desktop_open();
    desktop_run(host, "mkdir tiny");
    scratch_write(&host->scratch, "tiny/hub.world", HUB);
    scratch_write(&host->scratch, "tiny/duet.world", DUET);
    desktop_run(guest, "rm .config/blupi/settings.txt");
    desktop_start_client(host, "--name Ann");
    desktop_start_client(guest, "");
    host_the_campaign(host, "t i n y Return");

    desktop_await(guest, NAME, true);
    desktop_run(guest, "xdotool key B o Down Right Right Down Return Down Down Down Return");
    desktop_await(guest, ADDRESS, true);
    desktop_run(guest, "xdotool key l o c a l h o s t Return");
    desktop_await_status(host, "players: 2");
    desktop_await(guest, ADDRESS, false);
    desktop_run(host, "xdotool keydown w");
    desktop_run(guest, "xdotool keydown w");
    desktop_await_status(host, "on Duet");
    desktop_run(guest, "xdotool keyup w keydown s");
    await_medals(guest);
    desktop_run(guest, "grep -qx 'name Bo' .config/blupi/settings.txt");
    desktop_run(guest, "grep -qx 'colour red' .config/blupi/settings.txt");

    desktop_run(host, "xdotool keyup w key Escape Up Return");
    desktop_await(host, WARNING, true);
    desktop_run(guest, "xdotool keyup s keydown d");
    desktop_await_status(host, "showing results\\|on Porch");
    desktop_run(guest, "xdotool keyup d");
    desktop_run(host, "xdotool key Down Return");
    ck_assert_int_eq(process_wait(&host->client), 0);
    desktop_await(guest, WARNING, true);

    /* Only the hub's count of medals can bring the guest's back. */
    ck_assert_int_eq(process_stop(&guest->client), 0);
    scratch_write(&guest->scratch, ".config/blupi/settings.txt", "");
    desktop_start_client(host, "--name Ann");
    host_the_campaign(host, "");
    desktop_start_client(guest, "localhost");
    desktop_await_status(host, "on Porch");
    await_medals(guest);
    desktop_close(guest);
    desktop_close(host);
}
END_TEST

Suite *test_suite(void)
{
    own_network_enter();
    desktop_require("command -v Xvfb; command -v xdotool; PATH=$PATH:/usr/sbin:/sbin;"
                    "ip link set lo up");
    return SUITE_OF("together",
                    two_friends_go_from_the_title_through_a_team_world_and_come_back_to_it_won);
}

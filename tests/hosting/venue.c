#include "tests/hosting/venue.h"

#include "server/records/game_adaptor.h"
#include "shared/base/memory.h"
#include "shared/replay/playback.h"
#include "shared/replay/run_inputs.h"
#include "tests/support/worlds.h"

void venue_open_with(Venue *venue, const char *world, Mode mode, int64_t budget)
{
    const ArchiveConfig config = { .database = scratch_path(&venue->scratch, "server.db"),
                                   .exports = scratch_path(&venue->scratch, "replays"),
                                   .budget = budget };
    Lab *lab = venue->lab = lab_open(world, mode);
    Archive *archive = archive_open(&config);
    lab->config.best_times = archive_best_times(archive);
    lab->server = server_create(&lab->config);
    venue->admin = (Admin){ .server = lab->server, .archive = archive };
    admin_start(&venue->admin, 1);
}

void venue_open(Venue *venue, Mode mode, int64_t budget)
{
    venue_open_with(venue, TRACK, mode, budget);
}

void venue_stop(Venue *venue)
{
    Archive *archive = venue->admin.archive;
    admin_stop(&venue->admin);
    lab_close(&venue->lab);
    archive_close(archive);
    venue->lab = NULL;
}

void venue_close(Venue *venue)
{
    if (venue->lab) {
        venue_stop(venue);
    }
    scratch_close(&venue->scratch);
}

void settle(Venue *venue)
{
    AWAIT(!archive_is_busy(venue->admin.archive));
    admin_update(&venue->admin, 1);
    lab_run(venue->lab, SECOND);
}

Said ask(Venue *venue, const char *line)
{
    Answer answer = { 0 };
    admin_run(&venue->admin, FROM_CONSOLE, bytes_of_string(line), &answer);
    AWAIT(!answer.deferred || admin_collect(&venue->admin, FROM_CONSOLE, &answer));
    const Said said = said_from(buffer_bytes(&answer.text));
    buffer_free(&answer.text);
    return said;
}

int32_t finish(Venue *venue, Client *client, uint8_t buttons)
{
    lab_hold(venue->lab, client, (Input){ .forward = INPUT_FULL, .buttons = buttons }, 150);
    settle(venue);
    const Player *player = lab_scene(venue->lab, client).player;
    ck_assert_int_eq(player->status, PLAYER_FINISHED);
    return player->finish_time;
}

int32_t proved_time(Venue *venue, int32_t record)
{
    char text[64];
    snprintf(text, sizeof text, "records replay %d", record);
    ck_assert_said(ask(venue, text), "wrote ");
    snprintf(text, sizeof text, "replays/record-%d.replay", record);
    const Path path = scratch_path(&venue->scratch, text);
    Error error = { "" };
    Buffer file;
    ck_assert(file_read(path.text, 1 << 20, &file, &error));
    Playback *playback = playback_open(buffer_bytes(&file), &error);
    int32_t time = 0;
    while (playback_step(playback, &error) == PLAYBACK_TICK) {
        for (uint32_t i = 0; i < playback->round.seat_count; i++) {
            const Seat *seat = &playback->round.seats[i];
            time = seat->events & EVENT_BIT(EVENT_EXIT) ? seat->player.finish_time : time;
        }
    }
    ck_assert_msg(playback->whole, "%s", error.text);
    playback_close(playback);
    buffer_free(&file);
    return time;
}

Job straight_run(uint32_t racer)
{
    enum { TICKS = 57 };
    RunWriter run = { .ticks = 0 };
    run_begin(&run, 0);
    for (int32_t i = 0; i < TICKS; i++) {
        run_add(&run, (Input){ .forward = INPUT_FULL });
    }
    Claim *claim = memory_new(1, sizeof *claim);
    *claim = (Claim){ .name = "Racer", .ticks = TICKS, .is_best = true };
    store_u32(claim->player.key.bytes, racer);
    return (Job){ .kind = JOB_CLAIMS, .claims = claim, .claim_count = 1, .bytes = run.bytes };
}

#include <string.h>

#include "shared/base/json.h"
#include "shared/platform/file.h"
#include "shared/replay/playback.h"
#include "tools/tool/commands.h"

enum { MAX_FINISHES = 100000 };

static void add_finishes(const Playback *playback, json_t *finishes)
{
    const Round *round = &playback->round;
    for (uint32_t i = 0; i < round->seat_count && json_array_size(finishes) < MAX_FINISHES; i++) {
        const Seat *seat = &round->seats[i];
        if (seat->taken && seat->events & EVENT_BIT(EVENT_EXIT)) {
            json_array_append_new(finishes, json_pack("{ss ss ss si}", "name", playback->names[i],
                                                      "world", playback->world->name, "mode",
                                                      MODE_NAMES[round->stage.mode], "ticks",
                                                      seat->player.finish_time));
        }
    }
}

static bool verify(const char *path, Bytes file, Error *error)
{
    Playback *playback = playback_open(file, error);
    json_t *finishes = json_array();
    PlaybackResult result = PLAYBACK_FAILED;
    while (playback && (result = playback_step(playback, error)) == PLAYBACK_TICK) {
        add_finishes(playback, finishes);
    }
    if (result == PLAYBACK_END) {
        if (!playback->whole) {
            fprintf(stderr, "%s: warning: it was cut short, and is proved only up to the cut\n",
                    path);
        }
        json_write_line(json_pack("{sI sI sb sO}", "rounds", (json_int_t)playback->rounds, "ticks",
                                  (json_int_t)playback->ticks, "whole", playback->whole, "finishes",
                                  finishes),
                        stdout);
    }
    json_decref(finishes);
    playback_close(playback);
    return result == PLAYBACK_END || FAIL(error, "%s: %s", path, error->text);
}

ExitStatus command_replay(int argc, char *const *argv)
{
    const Command command = {
        .program = "blupi-tool replay",
        .usage = "verify FILE",
        .about =
            "Simulates a recording again, and prints who finished in what time as JSON.\n"
            "It fails, naming the first tick that differs, if that is not what the rules give.",
        .min_arguments = 2,
        .max_arguments = 2,
    };
    Words arguments;
    ExitStatus status = STATUS_OK;
    if (!options_parse(&command, argc, argv, &arguments, &status)) {
        return status;
    }
    if (strcmp(arguments.items[0], "verify") != 0) {
        return options_wrong_call(command.program, "the one thing that it does is 'verify'");
    }
    Error error;
    MappedFile file;
    const char *path = arguments.items[1];
    const bool good = file_map(path, &file, &error) && verify(path, file.bytes, &error);
    file_unmap(&file);
    return good ? STATUS_OK : options_failure(command.program, &error);
}

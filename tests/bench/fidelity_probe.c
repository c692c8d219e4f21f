/* blupi-fidelity WORLD_FILE PLAYERS SECONDS: plays one crowd in simulated time, and prints what the
 * meter reads as a line of JSON. The benchmark builds it against this tree and against 0.1.0. */
#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "tests/bench/fidelity_meter.h"

enum { VIEWERS_A_LINK = 4, BLIND_FRAME_RATE = 15 };

static const struct {
    const char *name;
    LinkFaults faults;
} LINKS[] = { { "clean", { 0 } }, { "lossy", { 150, 20, 50, 0, 0 } } };

static void print_link(const char *link, const Fidelity *fidelity)
{
    for (int band = 0; band < BAND_COUNT; band++) {
        const BandFidelity *read = &fidelity->bands[band];
        printf("\"%s_%d_error_p99\":%.3f,", link, band, read->error_p99);
        printf("\"%s_%d_error_worst\":%.3f,", link, band, read->error_worst);
        printf("\"%s_%d_delay_mean\":%.0f,", link, band, read->delay_mean);
        printf("\"%s_%d_delay_p99\":%.0f,", link, band, read->delay_p99);
        printf("\"%s_%d_longest_gap\":%.0f,", link, band, read->longest_gap);
        printf("\"%s_%d_fading\":%.1f,", link, band, read->fading);
    }
    printf("\"%s_crossing_step\":%.3f,", link, fidelity->crossing_step);
}

int main(int argc, char **argv)
{
    lab_require(argc == 4, "usage: blupi-fidelity WORLD_FILE PLAYERS SECONDS");
    const long players = strtol(argv[2], NULL, 10);
    const long seconds = strtol(argv[3], NULL, 10);
    lab_require(players >= (long)COUNT_OF(LINKS) * VIEWERS_A_LINK && players <= MAX_PLAYERS &&
                    seconds > 0 && seconds <= 600,
                "the players or the seconds are out of range");
    Error error = { "" };
    Warnings warnings;
    World *world = world_load(argv[1], &warnings, &error);
    lab_require(world, error.text);
    SCOPED_LAB *lab = lab_open_with(world, MODE_RACE, (uint32_t)players);
    FidelityMeter *meter = fidelity_meter_create(lab);
    for (uint32_t i = 0; i < COUNT_OF(LINKS) * VIEWERS_A_LINK; i++) {
        const uint32_t link = i / VIEWERS_A_LINK;
        fidelity_meter_add_viewer(meter, link, LINKS[link].faults);
    }
    while (lab->client_count < players) {
        lab_add(lab, (ClientSpec){ .roam = 100 + lab->client_count,
                                   .blind = true,
                                   .frame_rate = BLIND_FRAME_RATE });
    }
    lab_run(lab, 5 * SECOND); /* To join, and count down. */
    fidelity_meter_run(meter, (int32_t)seconds);
    printf("{");
    for (uint32_t link = 0; link < COUNT_OF(LINKS); link++) {
        const Fidelity fidelity = fidelity_meter_read(meter, link);
        print_link(LINKS[link].name, &fidelity);
    }
    printf("\"players\":%u}\n", (unsigned)server_stats(lab->server).players);
    fidelity_meter_destroy(meter);
    return 0;
}

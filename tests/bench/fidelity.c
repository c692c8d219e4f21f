/* How truly and how late other players are drawn, beside the baseline. Each figure is from the
 * probe, in simulated time, and so is the same on any machine. */
#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "tests/bench/report.h"

typedef struct FidelityTrial {
    const char *world; /* A word of shell. */
    int32_t players;
    const char *label;
} FidelityTrial;

#define OWN_WORLD \
    "\"$(dirname \"$(command -v blupi-fidelity)\")/../share/blupi/worlds/" BENCH_WORLD ".world\""

static const FidelityTrial TRIALS[] = {
    { OWN_WORLD, 64, BENCH_WORLD },   { "pen.world", 64, "the pen" },
    { OWN_WORLD, 256, BENCH_WORLD },  { OWN_WORLD, 1024, BENCH_WORLD },
    { "pen.world", 1024, "the pen" },
};

/* As the probe numbers them. */
enum { NEAREST_16, NEAREST_64, IN_RANGE, BANDS };

/* What one probe says of one link. */
typedef struct Readings {
    const Process *probe; /* NULL if there was none. */
    const char *link;
} Readings;

static double reading(Readings readings, int band, const char *name)
{
    char key[64];
    snprintf(key, sizeof key, "%s_%d_%s", readings.link, band, name);
    return readings.probe ? process_figure(readings.probe, key) : NAN;
}

static double crossing_step(Readings readings)
{
    char key[64];
    snprintf(key, sizeof key, "%s_crossing_step", readings.link);
    return readings.probe ? process_figure(readings.probe, key) : NAN;
}

static void report_band(Bench *bench, const char *who, int band, Readings now, Readings then)
{
    static const char *const NAMES[BANDS] = { "nearest 16", "17th to 64th", "the rest in range" };
    static const double LONGEST_GAPS[BANDS] = { 34, 100, 2000 };
    const Bound no_worse = band == NEAREST_16 && then.probe ? AT_MOST : NO_TARGET;
    const double old_error = reading(then, band, "error_p99");
    const double old_delay = reading(then, band, "delay_p99");
    report(bench,
           (Result){ reading(now, band, "error_p99"), " blocks",
                     band == NEAREST_64 ? AT_MOST : no_worse,
                     band == NEAREST_64 ? 0.25 : old_error },
           "%s, %s: off the true path, p99 (worst %.2f; " BASELINE_NAME ": %.3f, worst %.2f)", who,
           NAMES[band], reading(now, band, "error_worst"), old_error,
           reading(then, band, "error_worst"));
    report(bench, (Result){ reading(now, band, "delay_p99"), " ms", no_worse, old_delay },
           "%s, %s: in the past, p99 (mean %.0f; " BASELINE_NAME ": %.0f, mean %.0f)", who,
           NAMES[band], reading(now, band, "delay_mean"), old_delay,
           reading(then, band, "delay_mean"));
    report(bench, (Result){ reading(now, band, "fading"), "%", NO_TARGET, 0 },
           "%s, %s: fading across to a new place", who, NAMES[band]);
    /* What is lost was still sent, so the rates are held to only where nothing is. */
    const Bound rate = strcmp(now.link, "clean") == 0 ? AT_MOST : NO_TARGET;
    report(bench, (Result){ reading(now, band, "longest_gap"), " ms", rate, LONGEST_GAPS[band] },
           "%s, %s: longest with no update (" BASELINE_NAME ": %.0f)", who, NAMES[band],
           reading(then, band, "longest_gap"));
}

static void start_probe(Process *probe, const Bench *bench, const FidelityTrial *trial)
{
    scratch_write(&bench->scratch, "pen.world", BENCH_PEN);
    process_start(probe, &bench->scratch, "blupi-fidelity %s %d %d", trial->world, trial->players,
                  bench->seconds);
}

void bench_fidelity(Bench *bench)
{
    static const char *const LINKS[][2] = { { "clean", "a clean link" },
                                            { "lossy", "150 ms and 5% loss" } };
    for (const FidelityTrial *trial = TRIALS; trial < TRIALS + COUNT_OF(TRIALS); trial++) {
        Process probe;
        Process old_probe;
        start_probe(&probe, bench, trial);
        if (bench->baseline) {
            start_probe(&old_probe, bench->baseline, trial);
            process_wait(&old_probe);
        }
        process_wait(&probe);
        for (size_t link = 0; link < COUNT_OF(LINKS); link++) {
            const Readings now = { &probe, LINKS[link][0] };
            const Readings then = { bench->baseline ? &old_probe : NULL, LINKS[link][0] };
            char who[128];
            snprintf(who, sizeof who, "%d in %s, %s", trial->players, trial->label, LINKS[link][1]);
            for (int band = 0; band < (trial->players > 65 ? BANDS : IN_RANGE); band++) {
                report_band(bench, who, band, now, then);
            }
            /* The fastest fall is half a block a frame. */
            report(bench, (Result){ crossing_step(now), " blocks", UNDER, 1 },
                   "%s: longest step in a frame on changing distance (" BASELINE_NAME ": %.2f)",
                   who, crossing_step(then));
        }
    }
}

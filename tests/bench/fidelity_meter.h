/* Compares how some clients draw the other players with where the server has had them. The
 * benchmark also builds it against release 0.1.0, with BLUPI_BASELINE defined. */
#pragma once
#include "tests/lab/lab.h"

#ifdef BLUPI_BASELINE
#define SESSION_SNAPSHOTS intake
#define lab_require(condition, what) \
    ((condition) ? (void)0 : (fprintf(stderr, "%s\n", what), abort()))
#else
#define SESSION_SNAPSHOTS snapshots
#endif

/* By true distance from the viewer, on the latest tick that the viewer could have heard of. */
typedef enum { BAND_NEAREST_16, BAND_NEAREST_64, BAND_IN_RANGE, BAND_COUNT } Band;

typedef struct BandFidelity {
    double error_p99; /* Blocks from the nearest point of the true path. */
    double error_worst;
    double delay_mean; /* Milliseconds since a moving player was at that point. */
    double delay_p99;
    double longest_gap; /* Milliseconds with no update, while in this band or a nearer one. */
    double fading; /* Percent of the time in a fade, when the plainer figure is the one measured. */
} BandFidelity;

typedef struct Fidelity {
    BandFidelity bands[BAND_COUNT]; /* All zero for one that nobody was in. */
    /* The most blocks in one frame, within a second of a change of band. Warps are cuts, and a fade
     * counts as a step unless the old figure stays the plainer at first. */
    double crossing_step;
} Fidelity;

typedef struct FidelityMeter FidelityMeter;

/* Borrows the lab. */
FidelityMeter *fidelity_meter_create(Lab *lab);
/* Adds a client who roams, and draws 60 frames a second. Those of one group are pooled. */
Client *fidelity_meter_add_viewer(FidelityMeter *meter, uint32_t group, LinkFaults faults);
/* Runs the lab. Nothing counts in the first seconds, while the true paths are being recorded. */
void fidelity_meter_run(FidelityMeter *meter, int32_t seconds);
Fidelity fidelity_meter_read(const FidelityMeter *meter, uint32_t group);
void fidelity_meter_destroy(FidelityMeter *meter);

/* What Check has to tell a builder, in words and as marks. */
#pragma once
#include "client/render/editor_overlay.h"
#include "shared/formats/warnings.h"
#include "shared/solver/common/findings.h"

enum { MAX_FINDINGS = 64, FINDING_BYTES = 200 };

typedef enum {
    CHECK_IDLE, /* There is nothing to show. */
    CHECK_RUNNING,
    CHECK_SOLVED,
    CHECK_UNSOLVED, /* It has no exit, or no way was found. */
    CHECK_FOR_TEAM, /* The solver plays alone, so there are only loose ends to tell of. */
} CheckState;

/* Something that was not reached, or a loose end. */
typedef struct Finding {
    char text[FINDING_BYTES];
    bool missed;
    bool has_place;
    Vec3 place;   /* Its centre. */
    Vec3 nearest; /* If missed: where the feet came nearest to it. */
} Finding;

typedef struct CheckReport {
    CheckState state;
    bool stale;                     /* The world has changed since. */
    char summary[FINDING_BYTES];    /* A sentence or two: how far it has got, or the verdict. */
    float progress;                 /* From 0 to 1. */
    int32_t ticks;                  /* If solved: of the route. */
    Vec3 *route;                    /* The feet, at the start and after each of those ticks. */
    Finding findings[MAX_FINDINGS]; /* What was missed comes first. */
    uint32_t finding_count;
} CheckReport;

/* These two add findings while there is room. */
void check_report_add_miss(CheckReport *report, const SolverTarget *miss);
void check_report_add_loose_ends(CheckReport *report, const Warnings *warnings);

/* Adds the route, and a mark for each finding that has a place. */
void check_report_show(const CheckReport *report, Overlay *overlay);

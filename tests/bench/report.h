/* The table of results, in Markdown, and the plot. */
#pragma once
#include "tests/bench/bench.h"

typedef enum { NO_TARGET, AT_MOST, UNDER, AT_LEAST } Bound;

typedef struct Result {
    double value;
    const char *unit;
    Bound bound;
    double target;
} Result;

void report_heading(void);
/* The format says what was measured. A value that is NaN misses any target. */
void report(Bench *bench, Result result, const char *format, ...) PRINTF_LIKE(3);

typedef struct PlotPoint {
    int32_t players;
    double p50; /* Milliseconds. */
    double p99;
} PlotPoint;

/* As SVG. The points are in order. */
bool report_plot(const char *path, const PlotPoint *points, size_t count);

#include "tests/bench/report.h"

#include <math.h>
#include <stdarg.h>

void report_heading(void)
{
    puts("| Measure | Result | Target |\n|---|---|---|");
}

void report(Bench *bench, Result result, const char *format, ...)
{
    static const char *const BOUNDS[] = { "", "at most", "under", "at least" };
    fputs("| ", stdout);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    if (isnan(result.value)) {
        fputs(" | not measured |", stdout);
    } else {
        printf(result.value >= 1000 ? " | %.0f%s |" : " | %.3g%s |", result.value, result.unit);
    }
    if (result.bound != NO_TARGET) {
        const bool met = result.bound == AT_LEAST ? result.value >= result.target
                         : result.bound == UNDER  ? result.value < result.target
                                                  : result.value <= result.target;
        printf(" %s %g%s", BOUNDS[result.bound], result.target, met ? "" : ": **missed**");
        bench->missed += !met;
    }
    puts(" |");
    fflush(stdout);
}

enum { LEFT = 50, RIGHT = 600, TOP = 30, BOTTOM = 290, TOP_MS = 18 };

static double height_of(double milliseconds)
{
    return BOTTOM - (BOTTOM - TOP) * (milliseconds < TOP_MS ? milliseconds : TOP_MS) / TOP_MS;
}

static void draw_level(FILE *file, double milliseconds, const char *colour)
{
    fprintf(
        file,
        "<path d='M%d %.1fH%d' stroke='%s'/><text x='%d' y='%.1f' text-anchor='end'>%.3g</text>\n",
        LEFT, height_of(milliseconds), RIGHT, colour, LEFT - 6, height_of(milliseconds) + 4,
        milliseconds);
}

bool report_plot(const char *path, const PlotPoint *points, size_t count)
{
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 640 330' "
            "font-family='sans-serif' font-size='12'>\n"
            "<rect width='640' height='330' fill='white'/>\n"
            "<text x='%d' y='18'>Milliseconds a tick, of the 16.7 that there are</text>\n"
            "<text x='%d' y='324' text-anchor='end'>Players</text>\n",
            LEFT, RIGHT);
    for (int32_t level = 0; level < 16; level += 4) {
        draw_level(file, level, "#ddd");
    }
    draw_level(file, 1000.0 / 60, "#c33");
    for (int32_t line = 0; line < 2; line++) {
        const char *colour = line ? "#e08a00" : "#2368c4";
        double x = 0;
        double y = 0;
        for (size_t i = 0; i < count; i++) {
            const double last_x = x;
            const double last_y = y;
            x = LEFT + (double)(RIGHT - LEFT) * points[i].players / points[count - 1].players;
            y = height_of(line ? points[i].p99 : points[i].p50);
            fprintf(file,
                    "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/><path d='M%.1f %.1fL%.1f %.1f' "
                    "stroke='%s' stroke-width='2'/>\n",
                    x, y, colour, i ? last_x : x, i ? last_y : y, x, y, colour);
            if (line) {
                fprintf(file, "<text x='%.1f' y='%d' text-anchor='middle'>%d</text>\n", x,
                        BOTTOM + 18, points[i].players);
            }
        }
        fprintf(file, "<text x='%.1f' y='%.1f' fill='%s'>%s</text>\n", x + 6, y + 4, colour,
                line ? "p99" : "p50");
    }
    fputs("</svg>\n", file);
    return fclose(file) == 0;
}

#include "client/app/frame_stats.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/json.h"

void frame_stats_add(FrameStats *stats, Nanos presented, Nanos work, uint32_t others)
{
    stats->first = stats->work.size > 0 ? stats->first : presented;
    stats->last = presented;
    stats->others += others;
    buffer_append(&stats->work, &work, sizeof work);
}

static int compare_times(const void *left, const void *right)
{
    const Nanos difference = *(const Nanos *)left - *(const Nanos *)right;
    return (difference > 0) - (difference < 0);
}

static double in_milliseconds(Nanos time)
{
    return (double)time / (double)MILLISECOND;
}

bool frame_stats_write(FrameStats *stats, const char *path, Error *error)
{
    Nanos *work = (Nanos *)stats->work.data;
    const size_t frames = stats->work.size / sizeof *work;
    if (frames < 2) {
        return FAIL(error, "%s: too few frames were played to measure", path);
    }
    qsort(work, frames, sizeof *work, compare_times);
    FILE *file = fopen(path, "w");
    if (!file) {
        return FAIL(error, "%s: %s", path, strerror(errno));
    }
    json_t *figures =
        json_pack("{s:f, s:f, s:f, s:I}", "first_frame_ms",
                  in_milliseconds(stats->first_frame - stats->launched), "fps",
                  1000 * (double)(frames - 1) / in_milliseconds(stats->last - stats->first),
                  "own_cpu_ms", in_milliseconds(work[frames / 2]), "others",
                  (json_int_t)((stats->others + frames / 2) / frames));
    const bool written = json_write_line(figures, file);
    return (fclose(file) == 0 && written) || FAIL(error, "%s: %s", path, strerror(errno));
}

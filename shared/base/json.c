#include "shared/base/json.h"

#include <errno.h>
#include <string.h>

bool json_write_line(json_t *value, FILE *stream)
{
    /* Ten digits tell apart any two positions in any world. */
    const bool written =
        json_dumpf(value, stream, JSON_REAL_PRECISION(10)) == 0 && fputc('\n', stream) != EOF;
    json_decref(value);
    return written;
}

bool results_flush(FILE *stream, Error *error)
{
    return (fflush(stream) == 0 && !ferror(stream)) ||
           FAIL(error, "cannot write the result: %s", strerror(errno));
}

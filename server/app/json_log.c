#include "server/app/json_log.h"

#include <string.h>

#include "shared/base/json.h"

/* log_write makes one call of each line, "TIME LEVEL: MESSAGE\n", and the message is sound UTF-8.
 */
static ssize_t write_line(void *out, const char *line, size_t size)
{
    const char *space = memchr(line, ' ', size);
    const char *end = line + size - 1;
    const char *colon = space ? memchr(space, ':', (size_t)(end - space)) : NULL;
    if (colon && colon + 2 <= end) {
        json_write_line(json_pack("{ss% ss% ss%}", "time", line, (size_t)(space - line), "level",
                                  space + 1, (size_t)(colon - space - 1), "message", colon + 2,
                                  (size_t)(end - colon - 2)),
                        out);
        fflush(out);
    }
    return (ssize_t)size;
}

FILE *json_log_open(FILE *out)
{
    FILE *stream = fopencookie(out, "w", (cookie_io_functions_t){ .write = write_line });
    if (stream) {
        setvbuf(stream, NULL, _IOLBF, BUFSIZ); /* Or two threads' lines could come as one. */
    }
    return stream ? stream : out;
}

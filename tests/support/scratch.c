#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

Scratch scratch_open(void)
{
    const char *temporary = getenv("TMPDIR");
    Scratch scratch = { 0 };
    snprintf(scratch.folder, sizeof scratch.folder, "%s/blupi-test-XXXXXX",
             temporary ? temporary : "/tmp");
    if (!mkdtemp(scratch.folder)) {
        perror(scratch.folder);
        abort();
    }
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void scratch_close(Scratch *scratch)
{
    nftw(scratch->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const Scratch *scratch, const char *name)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", scratch->folder, name);
    return path;
}

Path scratch_write(const Scratch *scratch, const char *name, const char *text)
{
    const Path path = scratch_path(scratch, name);
    FILE *file = fopen(path.text, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path.text);
        abort();
    }
    return path;
}

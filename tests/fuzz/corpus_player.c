/* A main for fuzz targets in builds without libFuzzer: plays each file in a folder once. */
#include <dirent.h>
#include <stdio.h>

#include "shared/platform/file.h"
#include "tests/fuzz/fuzz.h"

int main(int argc, char **argv)
{
    DIR *folder = argc == 2 ? opendir(argv[1]) : NULL;
    int32_t played = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        Path path;
        snprintf(path.text, sizeof path.text, "%s/%s", argv[1], entry->d_name);
        Buffer input;
        Error error;
        if (file_exists(path.text)) {
            puts(entry->d_name);
            fflush(stdout);
            fuzz_require(file_read(path.text, 1 << 20, &input, &error));
            LLVMFuzzerTestOneInput(input.data, input.size);
            buffer_free(&input);
            played++;
        }
    }
    if (folder) {
        closedir(folder);
    }
    return played > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

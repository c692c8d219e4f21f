/* blupi-art: draws the game's three sprite sheets. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/art/catalogue.h"
#include "tools/art/sheet.h"

enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

static const char USAGE[] =
    "Usage: blupi-art OUTDIR\n"
    "Draws the sprite sheets blupi, objects and blocks into OUTDIR, each as a .png and a\n"
    ".sheet that lists its clips. Makes OUTDIR if it is missing.\n"
    "\n"
    "  --help     show this text\n"
    "  --version  show the version\n";

/* The columns keep the client's atlas of the first two within 4096 pixels each way. */
static const ArtSheet SHEETS[] = {
    { .name = "blupi",
      .side = 60,
      .columns = 20,
      .ground = 59,
      .lists = { &BLUPI_CLIPS, &BLUPI_WORK_CLIPS, &BLUPI_FORM_CLIPS } },
    { .name = "objects",
      .side = 96,
      .columns = 17,
      .ground = 86.4, /* Half a block under the middle of a cell that is 1.25 blocks wide. */
      .lists = { &PICKUP_CLIPS, &LANDMARK_CLIPS, &MINE_CLIPS, &EFFECT_CLIPS, &CREATURE_CLIPS,
                 &GUNNER_CLIPS, &POWER_CLIPS, &VEHICLE_CLIPS, &CONTROL_CLIPS, &EMBLEM_CLIPS,
                 &HAT_CLIPS, &GESTURE_CLIPS } },
    { .name = "blocks",
      .side = 64,
      .columns = 16,
      .lists = { &NATURE_CLIPS, &MASONRY_CLIPS, &FITTING_CLIPS, &MECHANISM_CLIPS, &FLUID_CLIPS,
                 &PROP_CLIPS, &PLANT_CLIPS } },
};

int main(int argc, char **argv)
{
    const char *argument = argc == 2 ? argv[1] : "";
    if (strcmp(argument, "--help") == 0) {
        fputs(USAGE, stdout);
        return STATUS_OK;
    }
    if (strcmp(argument, "--version") == 0) {
        puts("blupi-art " BLUPI_VERSION);
        return STATUS_OK;
    }
    if (argument[0] == '\0' || argument[0] == '-') {
        fputs(USAGE, stderr);
        return STATUS_USAGE;
    }
    if (mkdir(argument, 0777) != 0 && errno != EEXIST) {
        fprintf(stderr, "blupi-art: cannot make %s: %s\n", argument, strerror(errno));
        return STATUS_FAILED;
    }
    for (size_t i = 0; i < COUNT(SHEETS); i++) {
        if (!sheet_write(&SHEETS[i], argument)) {
            return STATUS_FAILED;
        }
    }
    return STATUS_OK;
}

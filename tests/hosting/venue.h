/* A lab whose server keeps best times in a scratch folder. */
#pragma once
#include "tests/hosting/operator.h"
#include "tests/lab/lab.h"

#define TRACK "size 16 8 16\nfill -8 0 -8  7 0 7 stone\nspawn 0 1 0\nobject exit 0 1 6\n"

typedef struct Venue {
    Scratch scratch;
    Lab *lab;
    Admin admin;
} Venue;

#define VENUE(name) __attribute__((cleanup(venue_close))) Venue name = { .scratch = scratch_open() }

void venue_open(Venue *venue, Mode mode, int64_t budget);
void venue_open_with(Venue *venue, const char *world, Mode mode, int64_t budget);
/* Ends the server, and leaves the folder. */
void venue_stop(Venue *venue);
void venue_close(Venue *venue);

/* Lets the disk catch up with simulated time, and the players hear of it. */
void settle(Venue *venue);
Said ask(Venue *venue, const char *line);
/* Returns the time. */
int32_t finish(Venue *venue, Client *client, uint8_t buttons);
/* The time of the last finish in the record's replay. */
int32_t proved_time(Venue *venue, int32_t record);
/* A finish in a race on the track, by a key of its own, for the archive. */
Job straight_run(uint32_t racer);

/* The file that is being recorded to, which with the earlier ones keeps within a budget. Every call
 * may block. A pipe or a device is only written to, and only once. */
#pragma once
#include "shared/platform/storage.h"
#include "shared/replay/rotated_recordings.h"

typedef struct Series {
    Path path;
    RecordBudget budget;
    Log log;
    bool is_stream;
    bool lacks_reader; /* It is a pipe that nobody has opened yet. */
    OutputFile *file;  /* NULL while nothing is being recorded. */
    int64_t size;      /* Of that file. */
    int64_t earlier;   /* Bytes of the earlier ones. */
    Error trouble;     /* Why nothing is, as last logged. */
} Series;

/* False if the path holds something that recording would destroy. It only reads. */
bool series_check(const char *path, Error *error);
/* Begins the first file. With no room on the disk, or no reader at a pipe, that is only logged. */
bool series_open(Series *series, const char *path, RecordBudget budget, Log log, Error *error);
/* Begins a pipe whose reader has come. False while there is none. */
bool series_is_ready(Series *series);
/* If it cannot, it logs why and records nothing until the next file. */
void series_write(Series *series, Bytes entries);
void series_stop(Series *series, const char *cause);
/* Whether the next round should go to a new file. */
bool series_wants_next(const Series *series);
void series_begin_next(Series *series);
void series_close(Series *series);

/* The real programs, as children that never outlive us. */
#pragma once
#include <sys/types.h>

#include "shared/base/json.h"
#include "shared/base/nanos.h"
#include "shared/transport/address.h"
#include "tests/support/scratch.h"

typedef struct Process {
    pid_t id;   /* 0 once it has ended. */
    int status; /* Then: its exit status, or 128 plus the signal. */
    char out_path[300];
    char err_path[300];
    char out[1 << 14]; /* The end of what it had written when last looked at. */
    char err[1 << 14];
} Process;

/* Runs a line of shell that names one program, in the scratch folder, which is also its home. Ours
 * are first on the path, and there is no display unless the line names one. */
void process_start(Process *process, const Scratch *scratch, const char *format, ...)
    PRINTF_LIKE(3);
/* Waits for its end, which comes by force after two minutes. Returns the status. */
int process_wait(Process *process);
/* Sends SIGTERM, and waits. Does nothing to one that has ended. */
int process_stop(Process *process);
bool process_is_running(Process *process);
/* Waits until it writes `text` to either stream. False if it ends, or two minutes pass, first. */
bool process_await(Process *process, const char *text);
/* The last line of its standard output. The caller releases it. NULL if that is not JSON. */
json_t *process_json(const Process *process);

/* A number in that line, or NaN. */
double process_figure(const Process *process, const char *key);

/* Starts blupi-server on a free port of loopback, and waits until it listens. Aborts if it fails.
 */
Address process_serve(Process *process, const Scratch *scratch, const char *flags);

/* Starts Xvfb, and returns the number of its display. Aborts if it fails. */
int32_t process_display(Process *process, const Scratch *scratch);

/* What it has used so far. */
Nanos process_cpu_time(const Process *process);
int64_t process_resident_bytes(const Process *process);

/* Declares a Process that is stopped at the end of its block. */
#define PROCESS(name) __attribute__((cleanup(process_stop))) Process name = { 0 }

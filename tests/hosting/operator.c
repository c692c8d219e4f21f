#include "tests/hosting/operator.h"

#include <signal.h>
#include <stdarg.h>

#include "server/control/ctl_client.h"
#include "tests/support/worlds.h"

Said said_from(Bytes bytes)
{
    Said said;
    snprintf(said.text, sizeof said.text, "%.*s", (int)bytes.size,
             bytes.size ? (const char *)bytes.data : "");
    return said;
}

Said operator_type(Admin *admin, const char *format, ...)
{
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Answer answer = { 0 };
    admin_run(admin, FROM_CONSOLE, bytes_of_string(line), &answer);
    const Said said = said_from(buffer_bytes(&answer.text));
    buffer_free(&answer.text);
    return said;
}

Said operator_call(const Scratch *scratch, uint16_t port, const char *line)
{
    char whole[256];
    snprintf(whole, sizeof whole, "%s\n", line);
    const Path folder = scratch_path(scratch, "data");
    Buffer reply;
    Error error;
    const bool good =
        ctl_send(&(CtlRequest){ folder.text, port ? port : ANY_PORT, bytes_of_string(whole) },
                 &reply, &error);
    const Said said = said_from(good ? buffer_bytes(&reply) : bytes_of_string(error.text));
    buffer_free(&reply);
    return said;
}

struct rlimit disk_fill(void)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max });
    return usual;
}

void disk_clear(struct rlimit usual)
{
    setrlimit(RLIMIT_FSIZE, &usual);
}

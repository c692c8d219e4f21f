#include "tests/hosting/operator.h"

#include <curl/curl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>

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

uint16_t operator_metrics_port(const Process *server)
{
    static const char ANNOUNCEMENT[] = "metrics are at http://127.0.0.1:";
    const char *line = strstr(server->err, ANNOUNCEMENT);
    return line ? (uint16_t)strtoul(line + strlen(ANNOUNCEMENT), NULL, 10) : 0;
}

Said operator_fetch(uint16_t port, const char *path, long expected)
{
    Said page = { "" };
    char url[64];
    snprintf(url, sizeof url, "http://127.0.0.1:%u%s", port, path);
    FILE *out = fmemopen(page.text, sizeof page.text, "w");
    CURL *curl = curl_easy_init();
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, out);
    curl_easy_perform(curl);
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_cleanup(curl);
    fclose(out);
    return status == expected ? page : (Said){ "" };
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

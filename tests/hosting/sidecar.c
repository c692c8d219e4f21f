#include "tests/hosting/sidecar.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <microhttpd.h>
#include <stdlib.h>

#include "shared/platform/file.h"
#include "shared/transport/address.h"
#include "tests/support/suite.h"

static const char *const SCHEMAS[] = { BLUPI_SAMPLES "/spec/agones-sdk.swagger.json",
                                       BLUPI_SAMPLES "/spec/agones-beta.swagger.json" };

bool sidecar_has_schemas(void)
{
    return file_exists(SCHEMAS[0]) && file_exists(SCHEMAS[1]);
}

/* A {parameter} stands for one name. */
static bool path_matches(const char *pattern, const char *path)
{
    const size_t fixed = strcspn(pattern, "{");
    if (pattern[fixed] == '\0' || strncmp(pattern, path, fixed) != 0) {
        return strcmp(pattern, path) == 0;
    }
    return strcmp(strchr(pattern, '}') + 1, path + fixed + strcspn(path + fixed, "/:")) == 0;
}

static json_t *body_schema(json_t *document, const char *method, const char *path)
{
    const char *pattern = NULL;
    json_t *methods = NULL;
    json_object_foreach(json_object_get(document, "paths"), pattern, methods)
    {
        json_t *parameters = json_object_get(json_object_get(methods, method), "parameters");
        for (size_t i = 0; path_matches(pattern, path) && i < json_array_size(parameters); i++) {
            json_t *schema = json_object_get(json_array_get(parameters, i), "schema");
            const char *link = json_string_value(json_object_get(schema, "$ref"));
            if (schema) {
                return link ? json_object_get(json_object_get(document, "definitions"),
                                              strrchr(link, '/') + 1)
                            : schema;
            }
        }
    }
    return NULL;
}

static void check_request(const Sidecar *sidecar, const char *method, const char *path)
{
    char lower[16] = "";
    for (size_t i = 0; method[i] && i + 1 < sizeof lower; i++) {
        lower[i] = (char)tolower(method[i]);
    }
    json_t *schema = NULL;
    for (size_t i = 0; !schema && i < json_array_size(sidecar->schemas); i++) {
        schema = body_schema(json_array_get(sidecar->schemas, i), lower, path);
    }
    ck_assert_msg(schema != NULL, "Agones has no %s %s", method, path);
    json_t *body = json_loadb((const char *)sidecar->body.data, sidecar->body.size, 0, NULL);
    ck_assert(json_is_object(body));
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(body, key, value)
    {
        const char *type = "";
        const char *format = "";
        json_unpack(schema, "{s{s{ss s?s}}}", "properties", key, "type", &type, "format", &format);
        const char *text = json_string_value(value);
        ck_assert_msg(strcmp(type, "string") == 0 && text, "%s has no such field as %s", path, key);
        ck_assert(strcmp(format, "int64") != 0 || strspn(text, "-0123456789") == strlen(text));
    }
    json_decref(body);
}

static enum MHD_Result answer(struct MHD_Connection *connection, unsigned status, char *text)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), text, MHD_RESPMEM_MUST_COPY);
    MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return MHD_YES;
}

static enum MHD_Result describe(Sidecar *sidecar, struct MHD_Connection *connection,
                                const char *path)
{
    ck_assert_str_eq(path, "/gameserver");
    ck_assert_uint_eq(sidecar->body.size, 0);
    json_t *found = NULL;
    json_t *document = json_array_get(sidecar->schemas, 0);
    ck_assert(!json_unpack(document, "{s{s{so}}}", "paths", path, "get", &found));
    ck_assert(!json_unpack(document, "{s{s{s{soso}}}}", "definitions", "sdkGameServerStatus",
                           "properties", "state", &found, "counters", &found));
    char text[128];
    snprintf(text, sizeof text,
             "{\"status\":{\"state\":\"%s\",\"counters\":{\"players\":{\"count\":\"%ld\"}}}}",
             sidecar->state, sidecar->players);
    sidecar->readings++;
    return answer(connection, MHD_HTTP_OK, text);
}

static void obey(Sidecar *sidecar, const char *method, const char *path)
{
    const size_t used = strlen(sidecar->heard);
    snprintf(sidecar->heard + used, sizeof sidecar->heard - used, "%s %s %.*s\n", method, path,
             (int)sidecar->body.size, (const char *)sidecar->body.data);
    json_t *body = json_loadb((const char *)sidecar->body.data, sidecar->body.size, 0, NULL);
    const char *count = json_string_value(json_object_get(body, "count"));
    if (count) {
        sidecar->players = strtol(count, NULL, 10);
    } else if (strcmp(path, "/ready") == 0) {
        sidecar->state = "Ready";
    } else if (strcmp(path, "/allocate") == 0) {
        sidecar->state = "Allocated";
    }
    json_decref(body);
}

static enum MHD_Result take_request(void *context, struct MHD_Connection *connection,
                                    const char *path, const char *method, const char *version,
                                    const char *upload, size_t *upload_size, void **begun)
{
    Sidecar *sidecar = context;
    if (!*begun) {
        *begun = sidecar;
        sidecar->body.size = 0;
        return MHD_YES;
    }
    if (*upload_size > 0) {
        buffer_append(&sidecar->body, upload, *upload_size);
        *upload_size = 0;
        return MHD_YES;
    }
    ck_assert_str_eq(version, "HTTP/1.1");
    if (strcmp(method, "GET") == 0) {
        return describe(sidecar, connection, path);
    }
    ck_assert_pstr_eq(MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type"),
                      "application/json");
    check_request(sidecar, method, path);
    if (sidecar->refusals-- > 0) {
        return answer(connection, MHD_HTTP_SERVICE_UNAVAILABLE, "{}");
    }
    obey(sidecar, method, path);
    return answer(connection, MHD_HTTP_OK, "{}");
}

void sidecar_open(Sidecar *sidecar)
{
    const struct sockaddr_in local = { .sin_family = AF_INET, .sin_addr.s_addr = htonl(LOOPBACK) };
    sidecar->state = "Scheduled";
    sidecar->schemas =
        json_pack("[oo]", json_load_file(SCHEMAS[0], 0, NULL), json_load_file(SCHEMAS[1], 0, NULL));
    sidecar->daemon = MHD_start_daemon(MHD_NO_FLAG, 0, NULL, NULL, take_request, sidecar,
                                       MHD_OPTION_SOCK_ADDR, &local, MHD_OPTION_END);
    ck_assert(sidecar->schemas && sidecar->daemon);
    sidecar->port = MHD_get_daemon_info(sidecar->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void sidecar_close(Sidecar *sidecar)
{
    MHD_stop_daemon(sidecar->daemon);
    json_decref(sidecar->schemas);
    buffer_free(&sidecar->body);
}

bool sidecar_heard(Sidecar *sidecar, const char *text)
{
    MHD_run(sidecar->daemon);
    return strstr(sidecar->heard, text) != NULL;
}

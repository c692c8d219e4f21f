#include "server/web/site.h"

#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/folder.h"

typedef struct FileType {
    const char *extension;
    const char *media_type;
    bool hashed; /* Its name changes with its contents, so a browser may keep it for ever. */
} FileType;

static const FileType TYPES[] = {
    { ".html", "text/html; charset=utf-8", false },
    { ".css", "text/css; charset=utf-8", true },
    { ".js", "text/javascript; charset=utf-8", true },
    { ".json", "application/json", true },
    { ".png", "image/png", true },
    { ".svg", "image/svg+xml", true },
    { ".ttf", "font/ttf", true },
    { ".txt", "text/plain; charset=utf-8", true },
    { ".wasm", "application/wasm", true },
    { ".webp", "image/webp", true },
};

typedef struct SiteLoading {
    Site *site;
    const char *root;
    size_t room;
    bool good;
    Error *error;
} SiteLoading;

static Path root_or_installed(const char *root)
{
    Path path = path_beside_program("../share/blupi-site");
    if (root) {
        snprintf(path.text, sizeof path.text, "%s", root);
    }
    return path;
}

static Path in_root(const char *root, const char *name, const char *suffix)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%.3800s/%.255s%s", root, name, suffix);
    return path;
}

static const FileType *type_of(const char *name)
{
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && name[0] != '.' && i < COUNT_OF(TYPES); i++) {
        if (strcmp(extension, TYPES[i].extension) == 0) {
            return &TYPES[i];
        }
    }
    return NULL;
}

void site_add_security_headers(struct MHD_Response *response)
{
    /* The page has the rest of its policy in itself, as it must on a static host. */
    MHD_add_response_header(response, "Content-Security-Policy", "frame-ancestors 'none'");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    MHD_add_response_header(response, "Cross-Origin-Resource-Policy", "same-origin");
}

/* NULL if it is missing or a link, or if the loading has failed. */
static struct MHD_Response *load_answer(SiteLoading *loading, Path path, const FileType *type)
{
    if (!loading->good || file_own_status(path.text).kind != FILE_PLAIN) {
        return NULL;
    }
    Buffer contents;
    loading->good = file_read_plain(path.text, loading->room, &contents, loading->error);
    if (!loading->good) {
        return NULL;
    }
    loading->room -= contents.size;
    struct MHD_Response *response =
        MHD_create_response_from_buffer(contents.size, contents.data, MHD_RESPMEM_MUST_COPY);
    buffer_free(&contents);
    if (!response) {
        loading->good = FAIL(loading->error, "no memory for %s", path.text);
        return NULL;
    }
    MHD_add_response_header(response, "Content-Type", type->media_type);
    MHD_add_response_header(response, "Cache-Control",
                            type->hashed ? "public, max-age=31536000, immutable" : "no-cache");
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    site_add_security_headers(response);
    return response;
}

static void load_file(void *context, const char *name)
{
    SiteLoading *loading = context;
    const FileType *type = type_of(name);
    SiteFile file = { .plain = type ? load_answer(loading, in_root(loading->root, name, ""), type)
                                    : NULL };
    if (!file.plain) {
        return;
    }
    snprintf(file.name, sizeof file.name, "%s", name);
    file.gzipped = load_answer(loading, in_root(loading->root, name, ".gz"), type);
    if (file.gzipped) {
        MHD_add_response_header(file.gzipped, "Content-Encoding", "gzip");
    }
    Site *site = loading->site;
    site->files = memory_grow(site->files, site->count, sizeof file);
    site->files[site->count++] = file;
}

bool site_exists(const char *root, Error *error)
{
    const Path folder = root_or_installed(root);
    return file_own_status(in_root(folder.text, SITE_FRONT_PAGE, "").text).kind == FILE_PLAIN ||
           FAIL(error,
                "the browser client is not in %s, which has no " SITE_FRONT_PAGE
                ": './run web' builds it, and --web-root says where it is",
                folder.text);
}

bool site_load(Site *site, const char *root, Error *error)
{
    const Path folder = root_or_installed(root);
    SiteLoading loading = { site, folder.text, MAX_SITE_BYTES, site_exists(root, error), error };
    folder_list(folder.text, load_file, &loading);
    return loading.good &&
           (site->count > 0 || FAIL(error, "cannot read the folder %s", folder.text));
}

void site_free(Site *site)
{
    for (size_t i = 0; i < site->count; i++) {
        MHD_destroy_response(site->files[i].plain);
        if (site->files[i].gzipped) {
            MHD_destroy_response(site->files[i].gzipped);
        }
    }
    free(site->files);
    *site = (Site){ 0 };
}

struct MHD_Response *site_find(const Site *site, const char *path, bool takes_gzip)
{
    if (path[0] != '/') {
        return NULL;
    }
    const char *name = path[1] == '\0' ? SITE_FRONT_PAGE : path + 1;
    for (size_t i = 0; i < site->count; i++) {
        const SiteFile *file = &site->files[i];
        if (strcmp(file->name, name) == 0) {
            return takes_gzip && file->gzipped ? file->gzipped : file->plain;
        }
    }
    return NULL;
}

/* The browser client's files, read once and kept as ready answers. A request picks one by name and
 * never becomes a path, and the page stays the one that matches the running server. */
#pragma once
#include "shared/platform/file.h"

/* The page that joins the game beside it. index.html, for static hosts, plays alone. */
#define SITE_FRONT_PAGE "join.html"

enum { MAX_SITE_BYTES = 64 << 20 };

struct MHD_Response;

typedef struct SiteFile {
    char name[256];
    struct MHD_Response *plain;
    struct MHD_Response *gzipped; /* NULL if there is no NAME.gz. */
} SiteFile;

/* All zero is an empty one. */
typedef struct Site {
    SiteFile *files;
    size_t count;
} Site;

/* `root` may be NULL, for the site that is installed beside the assets. */
bool site_exists(const char *root, Error *error);
/* Takes the plain files of known types from the top of the folder. Free it either way. */
bool site_load(Site *site, const char *root, Error *error);
void site_free(Site *site);

/* The answer for a request's path, which the site owns, or NULL. */
struct MHD_Response *site_find(const Site *site, const char *path, bool takes_gzip);
/* Those that every answer of ours has. */
void site_add_security_headers(struct MHD_Response *response);

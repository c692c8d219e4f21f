/* How the work in build mode stands, as one client is told. */
#pragma once
#include <stdbool.h>

enum { REASON_BYTES = 400, SAVE_NAME_BYTES = 128 };

/* Sent on entering build mode, and when any of it changes. */
typedef struct DraftStatus {
    bool may_build; /* The receiver. */
    bool may_save;
    bool unsaved;
    char saved_as[SAVE_NAME_BYTES]; /* Empty if it never was. */
} DraftStatus;

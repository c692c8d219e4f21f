/* A replay file: a header, then blocks of entries, each compressed and checked on its own. So a
 * file that a crash cut short is good up to its last whole block, and damage is told from a cut. */
#pragma once
#include "shared/base/bytes.h"
#include "shared/base/error.h"

enum { REPLAY_VERSION = 1, MAX_BLOCK_BYTES = 160 << 20 };

/* Both append. */
void container_write_header(Buffer *out);
void container_write_block(Buffer *out, Bytes entries);

/* Of any release. */
bool container_is_replay(Bytes file);
/* Whether it is less than a header, and as one begins. */
bool container_is_cut_header(Bytes file);

/* These take what they read off the front of `file`. */
bool container_read_header(Bytes *file, Error *error);

typedef enum { BLOCK_READ, BLOCK_NONE_LEFT, BLOCK_DAMAGED } BlockResult;

/* Replaces what `entries` held. */
BlockResult container_read_block(Bytes *file, Buffer *entries);

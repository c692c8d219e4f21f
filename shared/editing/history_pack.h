/* A history as a latecomer downloads it, and as a draft's checkpoint holds it: the tag, a byte for
 * the version, and one zstd frame with its size and checksum. In the frame, all little-endian:
 *
 *     u32 last step
 *     u16 colours, each a u32
 *     u16 authors, each: key, u32 serial, u64 applied, u32 items made, u32 last step, u16 done,
 *                        and u16 steps, each a u32
 *     u32 versions, each: u64 id, u16 author, u32 step, u32 size, text (none for a removal)
 *     u16 tiles, each: u16 index, 4 settled layers, and u16 coats, each: u16 author, u32 step, runs
 *
 * Runs go on until they fill the tile, each a u16 length and a u32 paint, and in a settled layer
 * also a u16 author and a u16 `above`. */
#pragma once
#include "shared/editing/history.h"

#define HISTORY_TAG "BlupiDoc"
enum { HISTORY_VERSION = 1 };

void history_pack(const History *history, Buffer *out);
/* NULL unless every part is sound. Whether they make a valid world is the projection's to say. */
History *history_unpack(Bytes packed, Error *error);

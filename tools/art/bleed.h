/* Colours the transparent pixels of a cell, which filtering and mipmaps mix into the visible ones.
 */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* `pixels` is the cell's top left corner in an RGBA image whose rows are `stride` bytes apart. */
void bleed_cell(uint8_t *pixels, size_t stride, int side);

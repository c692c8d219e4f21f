/* Writes pictures as small as PNG allows, as players download them. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* From RGBA bytes. A failure to write stays in the stream's error flag. */
bool png_write(FILE *file, const uint8_t *pixels, int width, int height);

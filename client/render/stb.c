/* The stb libraries, compiled here because their limits are fixed at compile time: the system's
 * prebuilt copy has every decoder, and accepts any size. */
#include "client/render/image.h"

#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS MAX_IMAGE_SIDE
#define STBI_WRITE_NO_STDIO

/* The analyser follows calls into system headers, and their code is not ours to mend. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif

#include <stb_image.h>
#include <stb_image_write.h>

/* Where a frame is drawn: straight into the window, or into a multisampled buffer first. The window
 * itself has no samples: they halve a software renderer's frame rate, even when switched off. */
#pragma once
#include <gl_dialect.h>

#include "client/render/image.h"
#include "client/render/view.h"

/* All zero is ready for use. */
typedef struct Framebuffer {
    GLuint framebuffer;
    GLuint buffers[2]; /* Colour and depth. */
    Extent extent;     /* Of those. */
    bool smooth;       /* In this frame. */
} Framebuffer;

/* Whether OpenGL is running on the processor, for which smoothing costs too much. */
bool framebuffer_is_software(const char *renderer);

/* Clears it. */
void framebuffer_begin(Framebuffer *screen, Extent extent, bool smooth, Colour background);
/* Leaves the frame in the window's back buffer, where later drawing goes too. */
void framebuffer_finish(const Framebuffer *screen);
void framebuffer_free(Framebuffer *screen);

/* Reads the back buffer. The caller frees the result. */
Image framebuffer_capture(Extent extent);

/* Where a frame is drawn: straight into the window, or into a multisampled buffer first. The window
 * itself has no samples: they halve a software renderer's frame rate, even when switched off. */
#pragma once
#include <glad/gl.h>

#include "client/render/image.h"
#include "client/render/view.h"

/* All zero is ready for use. */
typedef struct Screen {
    GLuint framebuffer;
    GLuint buffers[2]; /* Colour and depth. */
    Extent extent;     /* Of those. */
    bool smooth;       /* In this frame. */
} Screen;

/* Whether OpenGL is running on the processor, for which smoothing costs too much. */
bool screen_is_software(void);

/* Clears it. */
void screen_begin(Screen *screen, Extent extent, bool smooth, Colour background);
/* Leaves the frame in the window's back buffer, where later drawing goes too. */
void screen_finish(const Screen *screen);
void screen_free(Screen *screen);

/* Reads the back buffer. The caller frees the result. */
Image screen_capture(Extent extent);

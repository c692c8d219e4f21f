#include "client/render/framebuffer.h"

#include <string.h>

enum { SAMPLES = 4 }; /* OpenGL 3.3 promises this many. */

bool framebuffer_is_software(const char *renderer)
{
    return !renderer || strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe") ||
           strstr(renderer, "SwiftShader") || strstr(renderer, "Basic Render");
}

static void bind_samples(Framebuffer *screen, Extent extent)
{
    /* The colour is in the format that the window asks for, as a driver may insist on. */
    static const struct {
        GLenum format, attachment;
    } BUFFERS[] = { { GL_RGB8, GL_COLOR_ATTACHMENT0 },
                    { GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT } };
    if (screen->framebuffer == 0) {
        glGenFramebuffers(1, &screen->framebuffer);
        glGenRenderbuffers(2, screen->buffers);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, screen->framebuffer);
    if (screen->extent.width != extent.width || screen->extent.height != extent.height) {
        screen->extent = extent;
        for (int32_t i = 0; i < 2; i++) {
            glBindRenderbuffer(GL_RENDERBUFFER, screen->buffers[i]);
            glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, BUFFERS[i].format,
                                             extent.width, extent.height);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, BUFFERS[i].attachment, GL_RENDERBUFFER,
                                      screen->buffers[i]);
        }
    }
}

void framebuffer_begin(Framebuffer *screen, Extent extent, bool smooth, Colour background)
{
    screen->smooth = smooth;
    if (smooth) {
        bind_samples(screen, extent);
    } else {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
    glViewport(0, 0, extent.width, extent.height);
    glDepthMask(GL_TRUE);
    glClearColor((float)background.r / 255, (float)background.g / 255, (float)background.b / 255,
                 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void framebuffer_finish(const Framebuffer *screen)
{
    if (screen->smooth) {
        const Extent size = screen->extent;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
}

void framebuffer_free(Framebuffer *screen)
{
    glDeleteFramebuffers(1, &screen->framebuffer);
    glDeleteRenderbuffers(2, screen->buffers);
    *screen = (Framebuffer){ 0 };
}

Image framebuffer_capture(Extent extent)
{
    Image image = image_create(extent.width, extent.height);
    for (int32_t y = 0; y < extent.height; y++) {
        /* OpenGL counts rows from the bottom, and leaves alpha as blending made it. */
        Colour *row = image_at(&image, 0, extent.height - 1 - y);
        glReadPixels(0, y, extent.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int32_t x = 0; x < extent.width; x++) {
            row[x].a = UINT8_MAX;
        }
    }
    return image;
}

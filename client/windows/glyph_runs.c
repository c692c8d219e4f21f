#include <initguid.h> /* This file then defines DirectWrite's identifiers, for the whole program. */

#include "client/windows/glyph_runs.h"

typedef struct GlyphRunReader {
    IDWriteTextRenderer base;
    RunVisitor *visit;
} GlyphRunReader;

static HRESULT WINAPI query_interface(IDWriteTextRenderer *self, REFIID kind, void **object)
{
    const int known = IsEqualIID(kind, &IID_IDWriteTextRenderer) ||
                      IsEqualIID(kind, &IID_IDWritePixelSnapping) ||
                      IsEqualIID(kind, &IID_IUnknown);
    *object = known ? self : NULL;
    return known ? S_OK : E_NOINTERFACE;
}

/* It lives on the stack, so references are not counted. */
static ULONG WINAPI count_reference(IDWriteTextRenderer *self)
{
    (void)self;
    return 1;
}

static HRESULT WINAPI is_snapping_disabled(IDWriteTextRenderer *self, void *context, BOOL *disabled)
{
    (void)self, (void)context;
    *disabled = TRUE;
    return S_OK;
}

static HRESULT WINAPI get_transform(IDWriteTextRenderer *self, void *context, DWRITE_MATRIX *matrix)
{
    (void)self, (void)context;
    *matrix = (DWRITE_MATRIX){ .m11 = 1, .m22 = 1 };
    return S_OK;
}

static HRESULT WINAPI get_scale(IDWriteTextRenderer *self, void *context, float *scale)
{
    (void)self, (void)context;
    *scale = 1;
    return S_OK;
}

static HRESULT WINAPI draw_run(IDWriteTextRenderer *self, void *context, float x, float y,
                               DWRITE_MEASURING_MODE mode, const DWRITE_GLYPH_RUN *run,
                               const DWRITE_GLYPH_RUN_DESCRIPTION *source, IUnknown *effect)
{
    (void)y, (void)mode, (void)effect;
    ((const GlyphRunReader *)self)->visit(context, x, run, source);
    return S_OK;
}

void glyph_runs_visit(IDWriteTextLayout *layout, RunVisitor *visit, void *context)
{
    /* Our layouts have no underlines or inline objects, so the other methods are never called. */
    IDWriteTextRendererVtbl methods = { .QueryInterface = query_interface,
                                        .AddRef = count_reference,
                                        .Release = count_reference,
                                        .IsPixelSnappingDisabled = is_snapping_disabled,
                                        .GetCurrentTransform = get_transform,
                                        .GetPixelsPerDip = get_scale,
                                        .DrawGlyphRun = draw_run };
    GlyphRunReader reader = { { &methods }, visit };
    IDWriteTextLayout_Draw(layout, context, &reader.base, 0, 0);
}

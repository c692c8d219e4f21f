/* DirectWrite shows the glyphs of a layout only to a COM object that would draw them. This is one.
 */
#pragma once
#include <dwrite.h>

/* For a run of glyphs in one face and direction, which starts at `origin` on the baseline. */
typedef void RunVisitor(void *context, float origin, const DWRITE_GLYPH_RUN *run,
                        const DWRITE_GLYPH_RUN_DESCRIPTION *source);

void glyph_runs_visit(IDWriteTextLayout *layout, RunVisitor *visit, void *context);

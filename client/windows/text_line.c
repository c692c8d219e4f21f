#include "client/windows/text_line.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "client/windows/glyph_runs.h"
#include "shared/base/memory.h"
#include "shared/sim/units.h"

enum { LINE = 64 }; /* All text is set at this height, and then scaled. */

/* Every Windows has Tahoma. Wine's DirectWrite does not, and puts nothing in its place. */
static const WCHAR *choose_family(IDWriteFactory *factory)
{
    IDWriteFontCollection *fonts = NULL;
    BOOL found = FALSE;
    if (SUCCEEDED(IDWriteFactory_GetSystemFontCollection(factory, &fonts, FALSE))) {
        IDWriteFontCollection_FindFamilyName(fonts, L"Tahoma", &(uint32_t){ 0 }, &found);
        IDWriteFontCollection_Release(fonts);
    }
    return found ? L"Tahoma" : L"DejaVu Sans";
}

bool typesetter_open(Typesetter *typesetter)
{
    *typesetter = (Typesetter){ .factory = NULL };
    return SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                         (IUnknown **)&typesetter->factory)) &&
           SUCCEEDED(IDWriteFactory_CreateTextFormat(
               typesetter->factory, choose_family(typesetter->factory), NULL,
               DWRITE_FONT_WEIGHT_BOLD, DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL,
               EM_IN_LINES * LINE, L"", &typesetter->format)) &&
           SUCCEEDED(
               IDWriteTextFormat_SetWordWrapping(typesetter->format, DWRITE_WORD_WRAPPING_NO_WRAP));
}

void typesetter_close(Typesetter *typesetter)
{
    IDWriteFontFace **faces = (void *)typesetter->faces.data;
    for (size_t i = 0; i < typesetter->faces.size / sizeof(void *); i++) {
        IDWriteFontFace_Release(faces[i]);
    }
    buffer_free(&typesetter->faces);
    if (typesetter->format) {
        IDWriteTextFormat_Release(typesetter->format);
    }
    if (typesetter->factory) {
        IDWriteFactory_Release(typesetter->factory);
    }
}

static void keep_face(Typesetter *typesetter, IDWriteFontFace *face)
{
    IDWriteFontFace **faces = (void *)typesetter->faces.data;
    for (size_t i = 0; i < typesetter->faces.size / sizeof(void *); i++) {
        if (faces[i] == face) {
            return;
        }
    }
    IDWriteFontFace_AddRef(face);
    buffer_append(&typesetter->faces, (const void *)&face, sizeof(void *));
}

/* The text as DirectWrite takes it. */
typedef struct WideText {
    WCHAR *units;
    size_t *starts; /* For each unit, and for the end: the byte at which its character starts. */
    uint32_t count;
    bool right_to_left;
} WideText;

/* A byte that is no part of a character becomes a question mark, and a line break a space. */
static WideText widen(const char *text, size_t size)
{
    WideText wide = { .units = memory_new(size + 1, sizeof(WCHAR)),
                      .starts = memory_new(size + 1, sizeof(size_t)) };
    bool directed = false;
    for (size_t at = 0; at < size;) {
        int32_t code = 0;
        const utf8proc_ssize_t taken =
            utf8proc_iterate((const uint8_t *)text + at, (utf8proc_ssize_t)(size - at), &code);
        const int32_t kind = utf8proc_get_property(code)->bidi_class;
        if (!directed) {
            wide.right_to_left = kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
            directed = wide.right_to_left || kind == UTF8PROC_BIDI_CLASS_L;
        }
        uint32_t end = wide.count + 1;
        if (taken < 0 || kind == UTF8PROC_BIDI_CLASS_B) {
            wide.units[wide.count] = taken < 0 ? '?' : ' ';
        } else {
            end = wide.count + (uint32_t)MultiByteToWideChar(CP_UTF8, 0, text + at, (int)taken,
                                                             wide.units + wide.count, (int)taken);
        }
        while (wide.count < end) {
            wide.starts[wide.count++] = at;
        }
        at += taken < 0 ? 1 : (size_t)taken;
    }
    wide.starts[wide.count] = size;
    return wide;
}

typedef struct Setting {
    Typesetter *typesetter;
    const WideText *wide;
    TextLine *line;
    float left, right; /* Of all the runs so far. */
    size_t reached;    /* The byte after the last that they cover. */
} Setting;

static void add_run(void *context, float origin, const DWRITE_GLYPH_RUN *run,
                    const DWRITE_GLYPH_RUN_DESCRIPTION *source)
{
    Setting *setting = context;
    TextLine *line = setting->line;
    keep_face(setting->typesetter, run->fontFace);
    /* Glyphs come in the order of the text. Going left, the pen is at each one's right side. */
    const float way = run->bidiLevel % 2 ? -1 : 1;
    float *pens = memory_new(run->glyphCount + 1, sizeof *pens);
    pens[0] = origin / LINE;
    for (uint32_t i = 0; i < run->glyphCount; i++) {
        pens[i + 1] = pens[i] + way * run->glyphAdvances[i] / LINE;
        const DWRITE_GLYPH_OFFSET offset =
            run->glyphOffsets ? run->glyphOffsets[i] : (DWRITE_GLYPH_OFFSET){ 0 };
        const Letter letter = { { run->fontFace, run->glyphIndices[i] },
                                fminf(pens[i], pens[i + 1]) + way * offset.advanceOffset / LINE,
                                -offset.ascenderOffset / LINE };
        buffer_append(&line->letters, &letter, sizeof letter);
    }
    const float end = pens[run->glyphCount];
    setting->left = fminf(setting->left, fminf(pens[0], end));
    setting->right = fmaxf(setting->right, fmaxf(pens[0], end));

    const size_t *starts = setting->wide->starts + source->textPosition;
    for (uint32_t i = 0; i < source->stringLength; i++) {
        line->carets[starts[i]] = pens[min_i32(source->clusterMap[i], (int32_t)run->glyphCount)];
    }
    if (source->textPosition + source->stringLength == setting->wide->count) {
        line->carets[starts[source->stringLength]] = end;
    }
    if (starts[source->stringLength] > setting->reached) {
        setting->reached = starts[source->stringLength];
    }
    free(pens);
}

/* Spaces at the end of a line may be in no run, but they take room, and a caret goes past them. */
static void add_last_spaces(Setting *setting)
{
    TextLine *line = setting->line;
    if (setting->reached == 0) {
        setting->left = setting->right = 0;
    }
    const bool leftward = setting->wide->right_to_left;
    float *edge = leftward ? &setting->left : &setting->right;
    const Cluster *clusters = (const void *)line->clusters.data;
    for (size_t i = 0; i < line->clusters.size / sizeof *clusters; i++) {
        if (clusters[i].end > setting->reached) {
            line->carets[setting->reached] = *edge;
            *edge += leftward ? -clusters[i].width : clusters[i].width;
            setting->reached = clusters[i].end;
            line->carets[setting->reached] = *edge;
        }
    }
}

/* A line that runs from the right is laid out to the left of zero. */
static void start_at_zero(const Setting *setting, size_t size)
{
    TextLine *line = setting->line;
    const float left = setting->left;
    line->width = setting->right - left;
    Letter *letters = (void *)line->letters.data;
    for (size_t i = 0; i < line->letters.size / sizeof *letters; i++) {
        letters[i].x -= left;
    }
    for (size_t i = 0; i <= size; i++) {
        line->carets[i] -= left;
    }
}

static void add_clusters(TextLine *line, IDWriteTextLayout *layout, const WideText *wide)
{
    DWRITE_CLUSTER_METRICS *found = memory_new(wide->count, sizeof *found);
    uint32_t count = 0;
    IDWriteTextLayout_GetClusterMetrics(layout, found, wide->count, &count);
    for (uint32_t i = 0, unit = 0; i < count; i++) {
        unit += found[i].length;
        const Cluster cluster = { wide->starts[unit], found[i].width / LINE, found[i].isWhitespace,
                                  found[i].canWrapLineAfter };
        buffer_append(&line->clusters, &cluster, sizeof cluster);
    }
    free(found);
}

TextLine text_line_set(Typesetter *typesetter, const char *text)
{
    const size_t size = strlen(text);
    TextLine line = { .carets = memory_new(size + 1, sizeof(float)) };
    const WideText wide = widen(text, size);
    IDWriteTextLayout *layout = NULL;
    IDWriteTextFormat_SetReadingDirection(
        typesetter->format, wide.right_to_left ? DWRITE_READING_DIRECTION_RIGHT_TO_LEFT
                                               : DWRITE_READING_DIRECTION_LEFT_TO_RIGHT);
    if (SUCCEEDED(IDWriteFactory_CreateTextLayout(typesetter->factory, wide.units, wide.count,
                                                  typesetter->format, 0, 0, &layout))) {
        Setting setting = { typesetter, &wide, &line, INFINITY, -INFINITY, 0 };
        glyph_runs_visit(layout, add_run, &setting);
        add_clusters(&line, layout, &wide);
        add_last_spaces(&setting);
        start_at_zero(&setting, size);
        IDWriteTextLayout_Release(layout);
    }
    free(wide.units);
    free(wide.starts);
    return line;
}

void text_line_free(TextLine *line)
{
    buffer_free(&line->letters);
    buffer_free(&line->clusters);
    free(line->carets);
}

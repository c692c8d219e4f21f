#include "client/render/gpu.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/file.h"

enum { MAX_SHADER_BYTES = 1 << 16, INDICES_PER_QUAD = 6 };
/* Ranges that are shorter on average are drawn in one call, from indices that are made for it. */
enum { QUADS_WORTH_A_CALL = 32 };

static const char *const FRAGMENT_SHADERS[PROGRAM_COUNT] = {
    "plain.frag",  "solid.frag", "cutout.frag",  "sprite.frag",
    "shadow.frag", "panel.frag", "cutaway.frag",
};

static const struct {
    bool tests_depth, writes_depth, blends;
    float cutoff; /* Less alpha than this is not drawn at all. */
} LAYERS[LAYER_COUNT] = {
    [LAYER_OPAQUE] = { .tests_depth = true, .writes_depth = true, .cutoff = -1 },
    [LAYER_EDGED] = { .tests_depth = true, .writes_depth = true, .blends = true, .cutoff = 0.25F },
    [LAYER_SHEER] = { .tests_depth = true, .blends = true },
    [LAYER_BEHIND] = { .blends = false },
    [LAYER_OVERLAY] = { .blends = true },
};

struct Gpu {
    const Art *art;
    GLuint programs[PROGRAM_COUNT];
    GLuint blocks; /* A texture array with a layer for each cell, so that mipmaps cannot bleed. */
    GLuint atlas;
    GLuint indices; /* The same for every buffer of quads. */
    uint32_t indexed_quads;
    GLuint picked_indices; /* Of scattered quads, for one draw. */
    Buffer index_scratch;
    QuadBuffer stream;
    GLint frames[MAX_CLIPS]; /* The layer that each block clip shows now. */
    GLint glows[MAX_CLIPS];  /* What to add to that to tell quad.vert that it glows. */
};

static bool attach_shader(GLuint program, GLenum type, const char *name, Error *error)
{
    const Path path = path_of_asset("shaders/%s", name);
    Buffer source;
    if (!file_read(path.text, MAX_SHADER_BYTES, &source, error)) {
        return false;
    }
    buffer_append(&source, "", 1);
    const GLchar *texts[] = { GLSL_PREAMBLE "#line 1\n", (const GLchar *)source.data };
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, COUNT_OF(texts), texts, NULL);
    glCompileShader(shader);
    buffer_free(&source);
    GLint compiled = GL_FALSE;
    char log[512] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader); /* It lives until the program goes. */
    return compiled || FAIL(error, "%s: %s", path.text, log);
}

static bool build_program(GLuint program, const char *fragment, Error *error)
{
    if (!attach_shader(program, GL_VERTEX_SHADER, "quad.vert", error) ||
        !attach_shader(program, GL_FRAGMENT_SHADER, fragment, error)) {
        return false;
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    char log[512] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(error, "%s: %s", path_of_asset("shaders/%s", fragment).text, log);
}

static void upload_block_level(const Sheet *sheet, const Image *image, int32_t level)
{
    const int32_t size = sheet->cell_size >> level;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, size, size, sheet->cell_count, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image->width);
    for (int32_t cell = 0; cell < sheet->cell_count; cell++) {
        glTexSubImage3D(
            GL_TEXTURE_2D_ARRAY, level, 0, 0, cell, size, size, 1, GL_RGBA, GL_UNSIGNED_BYTE,
            image_at(image, cell % sheet->columns * size, cell / sheet->columns * size));
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

static GLuint upload_blocks(const Sheet *sheet)
{
    /* The sheet can be halved as a whole for as long as its cells' size is even. */
    Mipmaps mipmaps = mipmaps_of(&sheet->image, 1 + __builtin_ctz((uint32_t)sheet->cell_size));
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, mipmaps.count - 1);
    /* Blending two levels would read twice the texels, which software rendering feels. */
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (int32_t level = 0; level < mipmaps.count; level++) {
        upload_block_level(sheet, &mipmaps.levels[level], level);
    }
    mipmaps_free(&mipmaps);
    return texture;
}

GLuint gpu_new_texture(void)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static void upload_strip(const Atlas *atlas, const AtlasStrip *strip)
{
    /* What is never written is undefined, and filtering reads one row past a strip's end. */
    Image blank = image_create(atlas->width, 1);
    for (int32_t i = 0; i < strip->mipmaps.count; i++) {
        const Image *image = &strip->mipmaps.levels[i];
        const int32_t level = strip->first_level + i;
        glTexSubImage2D(GL_TEXTURE_2D, level, strip->left >> level, 0, image->width, image->height,
                        GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
        if (image->height < atlas->height >> level) {
            glTexSubImage2D(GL_TEXTURE_2D, level, strip->left >> level, image->height, image->width,
                            1, GL_RGBA, GL_UNSIGNED_BYTE, blank.pixels);
        }
    }
    image_free(&blank);
}

static GLuint upload_atlas(const Atlas *atlas)
{
    const GLuint texture = gpu_new_texture();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, ATLAS_LEVELS - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (int32_t level = 0; level < ATLAS_LEVELS; level++) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, atlas->width >> level, atlas->height >> level,
                     0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    }
    for (int32_t i = 0; i < ATLAS_STRIPS; i++) {
        upload_strip(atlas, &atlas->strips[i]);
    }
    return texture;
}

Gpu *gpu_create(Error *error)
{
    Gpu *gpu = memory_new(1, sizeof *gpu);
    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        gpu->programs[program] = glCreateProgram();
        if (!build_program(gpu->programs[program], FRAGMENT_SHADERS[program], error)) {
            gpu_destroy(gpu);
            return NULL;
        }
    }
    glGenBuffers(1, &gpu->indices);
    glGenBuffers(1, &gpu->picked_indices);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_CULL_FACE);
    return gpu;
}

bool gpu_load_art(Gpu *gpu, const Art *art, const Atlas *atlas, Error *error)
{
    gpu->art = art;
    for (size_t id = 0; id < BLOCK_ID_COUNT; id++) {
        for (Picture picture = 0; art->blocks[id].glows && picture < PICTURE_COUNT; picture++) {
            gpu->glows[art->blocks[id].clips[picture]] = MAX_BLOCK_CELLS;
        }
    }
    gpu->blocks = upload_blocks(&art->block_sheet);
    gpu->atlas = upload_atlas(atlas);
    return glGetError() == GL_NO_ERROR ||
           FAIL(error, "the graphics driver has no room for the sprites");
}

void gpu_destroy(Gpu *gpu)
{
    if (!gpu) {
        return;
    }
    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        glDeleteProgram(gpu->programs[program]);
    }
    glDeleteTextures(1, &gpu->blocks);
    glDeleteTextures(1, &gpu->atlas);
    glDeleteBuffers(1, &gpu->indices);
    glDeleteBuffers(1, &gpu->picked_indices);
    buffer_free(&gpu->index_scratch);
    quad_buffer_free(&gpu->stream);
    free(gpu);
}

void gpu_animate(Gpu *gpu, int64_t step)
{
    const Sheet *sheet = &gpu->art->block_sheet;
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        gpu->frames[i] = clip_frame(&sheet->clips[i], step, 0).cell + gpu->glows[i];
    }
}

static void set_capability(GLenum capability, bool on)
{
    (on ? glEnable : glDisable)(capability);
}

static void set_colour(GLuint program, const char *name, Colour colour)
{
    const vec3s shares = glms_vec3_divs(xyz(colour.r, colour.g, colour.b), UINT8_MAX);
    glUniform3fv(glGetUniformLocation(program, name), 1, shares.raw);
}

void gpu_use(Gpu *gpu, Program program, Layer layer, const Lens *lens)
{
    set_capability(GL_DEPTH_TEST, LAYERS[layer].tests_depth);
    set_capability(GL_BLEND, LAYERS[layer].blends);
    glDepthMask(LAYERS[layer].writes_depth);

    const GLuint id = gpu->programs[program];
    glUseProgram(id);
    glUniformMatrix4fv(glGetUniformLocation(id, "matrix"), 1, GL_FALSE, lens->matrix.raw[0]);
    glUniform3fv(glGetUniformLocation(id, "eye"), 1, lens->eye.raw);
    glUniform3fv(glGetUniformLocation(id, "right"), 1, lens->right.raw);
    set_colour(id, "fog_colour", lens->fog);
    set_colour(id, "daylight", lens->daylight);
    glUniform2f(glGetUniformLocation(id, "fog_range"), lens->fog_start, lens->fog_end);
    glUniform1f(glGetUniformLocation(id, "cutoff"), LAYERS[layer].cutoff);
    glUniform4iv(glGetUniformLocation(id, "frames"), MAX_CLIPS / 4, gpu->frames);
    gpu_use_sprites(gpu, 0);
}

void gpu_use_cutaway(Gpu *gpu, Layer layer, const Lens *lens, const CutawayCone *cone,
                     float strength)
{
    gpu_use(gpu, PROGRAM_CUTAWAY, layer, lens);
    const GLuint id = gpu->programs[PROGRAM_CUTAWAY];
    const vec3s eye = cone->eye;
    glUniform1i(glGetUniformLocation(id, "fades"), layer == LAYER_SHEER);
    glUniform3fv(glGetUniformLocation(id, "axis"), 1, glms_vec3_sub(cone->target, eye).raw);
    glUniform2f(glGetUniformLocation(id, "radii"), cone->eye_radius, cone->target_radius);
    glUniform3fv(glGetUniformLocation(id, "ahead"), 1, cone->ahead.raw);
    glUniform4f(glGetUniformLocation(id, "limits"), cone->end - glms_vec3_dot(eye, cone->ahead),
                cone->overhang, cone->roof - eye.y, cone->floor - eye.y);
    glUniform1f(glGetUniformLocation(id, "strength"), strength);
}

void gpu_use_sprites(const Gpu *gpu, GLuint texture)
{
    glBindTexture(GL_TEXTURE_2D, texture ? texture : gpu->atlas);
}

void gpu_draw(Gpu *gpu, const Mesh *mesh)
{
    quad_buffer_fill(&gpu->stream, mesh, GL_STREAM_DRAW);
    quad_buffer_draw(&gpu->stream, gpu);
}

/* Fills the bound buffer of indices, and returns for how many quads. */
static uint32_t upload_indices(Gpu *gpu, const QuadRange *ranges, uint32_t count, GLenum usage)
{
    static const uint32_t TRIANGLES[INDICES_PER_QUAD] = { 0, 1, 2, 0, 2, 3 };
    Buffer *scratch = &gpu->index_scratch;
    scratch->size = 0;
    for (const QuadRange *range = ranges; range < ranges + count; range++) {
        uint32_t *index = (uint32_t *)buffer_extend(scratch, range->count * sizeof TRIANGLES);
        for (uint32_t quad = range->first; quad < range->first + range->count; quad++) {
            for (int32_t i = 0; i < INDICES_PER_QUAD; i++) {
                *index++ = 4 * quad + TRIANGLES[i];
            }
        }
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)scratch->size, scratch->data, usage);
    return (uint32_t)(scratch->size / sizeof TRIANGLES);
}

/* OpenGL wants an offset in the guise of a pointer. */
static const void *as_pointer(uintptr_t offset)
{
    const void *pointer = NULL;
    memcpy(&pointer, &offset, sizeof pointer);
    return pointer;
}

static void describe_vertices(void)
{
    /* In the order of their locations in quad.vert. */
    static const struct {
        GLint size;
        GLenum type;
        uintptr_t offset;
    } ATTRIBUTES[] = {
        { 3, GL_FLOAT, offsetof(Vertex, position) },
        { 2, GL_FLOAT, offsetof(Vertex, u) },
        { 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour) },
        { 4, GL_UNSIGNED_BYTE, offsetof(Vertex, accent) },
        { 1, GL_INT, offsetof(Vertex, clip) },
        { 1, GL_FLOAT, offsetof(Vertex, aside) },
    };
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, ATTRIBUTES[i].size, ATTRIBUTES[i].type,
                              ATTRIBUTES[i].type == GL_UNSIGNED_BYTE, sizeof(Vertex),
                              as_pointer(ATTRIBUTES[i].offset));
    }
}

void quad_buffer_fill(QuadBuffer *buffer, const Mesh *mesh, GLenum usage)
{
    buffer->count = mesh->count;
    if (mesh->count == 0) {
        return;
    }
    const bool fresh = buffer->array == 0;
    if (fresh) {
        glGenVertexArrays(1, &buffer->array);
        glGenBuffers(1, &buffer->vertices);
    }
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->vertices);
    if (fresh) {
        describe_vertices();
    }
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh->count * sizeof(Quad)), mesh->quads, usage);
}

static void draw_indexed(QuadRange range)
{
    glDrawElements(GL_TRIANGLES, (GLsizei)(range.count * INDICES_PER_QUAD), GL_UNSIGNED_INT,
                   as_pointer(sizeof(uint32_t) * INDICES_PER_QUAD * range.first));
}

void quad_buffer_draw(const QuadBuffer *buffer, Gpu *gpu)
{
    quad_buffer_draw_ranges(buffer, gpu, &(QuadRange){ 0, buffer->count }, 1);
}

void quad_buffer_draw_ranges(const QuadBuffer *buffer, Gpu *gpu, const QuadRange *ranges,
                             uint32_t count)
{
    uint32_t quads = 0;
    for (uint32_t i = 0; i < count; i++) {
        quads += ranges[i].count;
    }
    if (quads == 0) {
        return;
    }
    glBindVertexArray(buffer->array);
    if (quads < (count - 1) * QUADS_WORTH_A_CALL) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->picked_indices);
        draw_indexed((QuadRange){ 0, upload_indices(gpu, ranges, count, GL_STREAM_DRAW) });
        return;
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->indices);
    if (buffer->count > gpu->indexed_quads) {
        gpu->indexed_quads =
            upload_indices(gpu, &(QuadRange){ 0, 2 * buffer->count }, 1, GL_STATIC_DRAW);
    }
    for (uint32_t i = 0; i < count; i++) {
        draw_indexed(ranges[i]);
    }
}

void quad_buffer_free(QuadBuffer *buffer)
{
    glDeleteVertexArrays(1, &buffer->array);
    glDeleteBuffers(1, &buffer->vertices);
    *buffer = (QuadBuffer){ 0 };
}

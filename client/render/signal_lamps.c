#include "client/render/signal_lamps.h"

#include "client/render/billboards.h"
#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/sim/signals.h"

enum { LAMPS_IN_A_ROW = 4 };

/* Each is dark enough to bear a white symbol. Green comes late, as most wires lie on grass. */
static const uint32_t COLOURS[] = { 0xFF3040, 0x18A8FF, 0xFFA800, 0xC050FF,
                                    0x00D0B0, 0xFF60B8, 0x5060FF, 0x70D010 };

static const Colour UNLIT = { 165, 165, 175, 255 };

static const struct {
    const char *word;
    uint32_t colour;
} NAMED[] = {
    { "red", 0xFF3040 },    { "blue", 0x2880FF },   { "green", 0x10D048 }, { "yellow", 0xF0C800 },
    { "orange", 0xFF8410 }, { "purple", 0xC050FF }, { "pink", 0xFF60B8 },  { "cyan", 0x00D0E0 },
};

static bool begins_with_word(const char *name, const char *word)
{
    for (; *word && ascii_lower(*name) == *word; word++) {
        name++;
    }
    return *word == '\0' && (ascii_lower(*name) < 'a' || ascii_lower(*name) > 'z');
}

Colour lamp_colour(const Wiring *wiring, SignalId signal, bool lit)
{
    uint32_t colour = COLOURS[(signal + signal / COUNT_OF(COLOURS)) % COUNT_OF(COLOURS)];
    for (size_t i = 0; i < COUNT_OF(NAMED); i++) {
        colour = begins_with_word(wiring->signals[signal].name, NAMED[i].word) ? NAMED[i].colour
                                                                               : colour;
    }
    return lit ? colour_of(colour) : colour_times(colour_of(colour), UNLIT);
}

Frame lamp_frame(const Art *art, SignalId signal)
{
    const Clip *symbols = art->sprites[SPRITE_LAMP];
    return clip_frame(symbols, signal % clip_length(symbols), 0);
}

static float lamp_size(const DrawList *list, vec3s middle)
{
    return glm_clamp(0.055F * glms_vec3_distance(middle, list->view->pose.eye), 0.6F, 1.4F);
}

void lamp_add(DrawList *list, SignalId signal, bool lit, vec3s middle)
{
    const float size = lamp_size(list, middle);
    Billboard lamp = billboard_disc(list, DISC_SHARP, middle, size, WHITE);
    billboard_show(&lamp, list->art, &list->art->object_sheet, lamp_frame(list->art, signal));
    lamp.colour = lit ? WHITE : UNLIT;
    lamp.accent = lamp_colour(&list->scene->moment.world->wiring, signal, true);
    lamp.pull = size;
    billboards_add(list, lamp);
    if (lit) {
        Billboard halo =
            billboard_disc(list, DISC_SOFT, middle, (1.7F + 0.1F * wave(list->time, 1.5)) * size,
                           colour_mix(lamp.accent, WHITE, 0.6F));
        halo.pull = 0.2F * size;
        billboards_add(list, halo);
    }
}

void lamps_add_row(DrawList *list, const Needs *needs, vec3s middle)
{
    const float pitch = 1.05F * lamp_size(list, middle);
    for (uint32_t i = 0; i < needs->count; i++) {
        const uint32_t row = i / LAMPS_IN_A_ROW;
        const uint32_t in_row =
            row < needs->count / LAMPS_IN_A_ROW ? LAMPS_IN_A_ROW : needs->count % LAMPS_IN_A_ROW;
        const float aside = (float)(i % LAMPS_IN_A_ROW) - (float)(in_row - 1) / 2;
        const vec3s place = moved(moved(middle, list->view->right, aside * pitch), list->view->up,
                                  -(float)row * pitch);
        lamp_add(list, needs->signals[i], signal_is_on(&list->scene->moment, needs->signals[i]),
                 place);
    }
}

void lamp_add_flat(const DrawList *list, Mesh *mesh, SignalId signal, bool lit, vec3s middle,
                   float size)
{
    const Art *art = list->art;
    const float yaw = 90 * roundf(list->view->pose.yaw / 90);
    const vec3s right = glms_vec3_scale(direction_from_angles(yaw + 90, 0), size);
    const vec3s up = glms_vec3_scale(direction_from_angles(yaw, 0), size);
    const Paint paint = { atlas_frame(art, &art->object_sheet, lamp_frame(art, signal)),
                          lit ? WHITE : UNLIT, 0 };
    quad_dye(mesh_add(mesh, moved(moved(middle, right, -0.5F), up, -0.5F), right, up, paint),
             lamp_colour(&list->scene->moment.world->wiring, signal, true));
}

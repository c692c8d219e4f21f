#include "client/render/senders.h"

#include "client/render/billboards.h"
#include "client/render/figure_motion_estimate.h"
#include "client/render/object_looks.h"
#include "client/render/shadows.h"
#include "client/render/signal_lamps.h"
#include "client/render/solids.h"
#include "shared/sim/signals.h"

static const float TRAVEL_SECONDS = 0.15F;
static const float RIPPLE_SECONDS = 0.5F;

typedef struct SenderState {
    const Sender *sender; /* NULL if it is wired to nothing. */
    bool on;
    float age;    /* Seconds since it changed. */
    float thrown; /* From 0 when off to 1 when on. */
    Colour colour;
} SenderState;

static SenderState state_of(const DrawList *list, const Object *object)
{
    const Moment *moment = &list->scene->moment;
    const Sender *sender = wiring_sender(&moment->world->wiring, object);
    if (!sender) {
        return (SenderState){ .colour = colour_of(0x9098A4) };
    }
    const bool on = sender_is_on(moment, sender);
    const float age = draw_list_seconds(list, sender_age(moment, sender));
    const float done = glm_clamp_zo(age / TRAVEL_SECONDS);
    return (SenderState){ sender, on, age, on ? done : 1 - done,
                          lamp_colour(&moment->world->wiring, sender->signal, true) };
}

static void draw_ripple(DrawList *list, const SenderState *state, vec3s floor)
{
    const float done = state->age / RIPPLE_SECONDS;
    if (state->on && done < 1) {
        arc_add(list, arc_about(list, floor, 0.5F + done, 0.14F),
                colour_faded(colour_mix(state->colour, WHITE, 0.4F), 1 - done));
    }
}

void plate_draw(DrawList *list, const Object *plate, vec3s centre)
{
    const SenderState state = state_of(list, plate);
    const vec3s floor = raised(centre, -0.5F);
    const float height = glm_lerp(0.19F, 0.075F, state.thrown);
    /* Only one that is overhead can be in the way. */
    const bool overhead = list->subject && floor.y > figure_feet(list->subject).y + height;
    Mesh *mesh = overhead ? &list->grilles : &list->sprites;
    solid_add_plain(list, mesh, solid_box(raised(floor, 0.03F), xyz(0.98F, 0.06F, 0.98F)),
                    state.on ? WHITE : colour_of(0x485060));
    solid_add_plain(list, mesh, solid_box(raised(floor, height / 2), xyz(0.8F, height, 0.8F)),
                    colour_mix(state.colour, BLACK, state.on ? 0 : 0.15F));
    if (state.sender) {
        lamp_add_flat(list, mesh, state.sender->signal, true, raised(floor, height + 0.01F), 0.76F);
    }
    draw_ripple(list, &state, floor);
}

void lever_draw(DrawList *list, const Object *lever, vec3s centre)
{
    const SenderState state = state_of(list, lever);
    const Clip *clip = list->art->objects[OBJECT_LEVER];
    Billboard billboard = object_look(list, OBJECT_LEVER, clip, centre);
    billboard_show(&billboard, list->art, &list->art->object_sheet,
                   clip_frame(clip, lroundf(state.thrown * (float)(clip_length(clip) - 1)), 0));
    billboard.accent = state.colour;
    billboards_add(list, billboard);
    shadows_add(list, raised(centre, -0.5F), 0.55F);
    draw_ripple(list, &state, raised(centre, -0.5F));
}

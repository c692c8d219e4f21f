#include "client/editor_ui/mouse.h"

#include "client/editor_ui/layout.h"

static const float CLICK_WANDER = 6; /* Points, beyond which a button drags. */

static vec2s in_pixels(const Panels *panels, vec2s points)
{
    return glms_vec2_scale(points, surface_scale(&panels->facts.surface));
}

void mouse_point_editor(Panels *panels)
{
    const Mouse *mouse = &panels->mouse;
    if (panels->facts.by_touch && !mouse->present) {
        return; /* It stays where the last finger was. */
    }
    const bool looking = mouse->steerer && mouse->travel > CLICK_WANDER;
    if (panels->facts.pad != PAD_UNUSED && !mouse->present) {
        const vec2s size = surface_size(&panels->facts.surface);
        editor_point(panels->editor, in_pixels(panels, glms_vec2_scale(size, 0.5F)));
    } else if (mouse->present && !looking && !panels_hovered(panels)) {
        editor_point(panels->editor, in_pixels(panels, mouse->point));
    } else {
        editor_point_away(panels->editor);
    }
}

void mouse_move(Panels *panels, int32_t x, int32_t y)
{
    Mouse *mouse = &panels->mouse;
    const vec2s point = surface_point(&panels->facts.surface, (float)x, (float)y);
    const vec2s step = glms_vec2_sub(point, mouse->point);
    mouse->point = point;
    mouse->present = true;
    mouse->travel += glms_vec2_norm(step);
    if (mouse->steerer && mouse->travel > CLICK_WANDER) {
        vec2s *drag = mouse->steerer == SDL_BUTTON_RIGHT ? &panels->nudge.look : &panels->nudge.pan;
        *drag = glms_vec2_add(*drag, in_pixels(panels, step));
    }
    mouse_point_editor(panels);
    const Widget *widget = panels_hovered(panels);
    if (widget && widget->press.kind == PRESS_ENTRY) {
        panels->palette.chosen = widget->press.which;
    }
}

Press mouse_press(Panels *panels, uint8_t button)
{
    Mouse *mouse = &panels->mouse;
    const Widget *widget = panels_hovered(panels);
    if (widget) {
        return button == SDL_BUTTON_LEFT ? widget->press : (Press){ .kind = PRESS_NOTHING };
    }
    if (button == SDL_BUTTON_LEFT) {
        mouse->building = true;
        panels_act(panels, INTENT_PRESS);
    } else if (button == SDL_BUTTON_RIGHT || button == SDL_BUTTON_MIDDLE) {
        mouse->steerer = button;
        mouse->travel = 0;
    }
    return (Press){ .kind = PRESS_NOTHING };
}

void mouse_release(Panels *panels, uint8_t button)
{
    Mouse *mouse = &panels->mouse;
    if (button == SDL_BUTTON_LEFT && mouse->building) {
        mouse->building = false;
        panels_act(panels, INTENT_RELEASE);
    } else if (button == mouse->steerer) {
        mouse->steerer = 0;
        if (mouse->travel <= CLICK_WANDER) {
            panels_act(panels,
                       button == SDL_BUTTON_RIGHT ? INTENT_REMOVE_POINTED : INTENT_PICK_POINTED);
        }
    }
}

void mouse_turn_wheel(Panels *panels, int32_t notches)
{
    if (panels_hovered(panels) || panels->dialog != DIALOG_NONE) {
        Scroll *scroll = panels_front_scroll(panels);
        scroll_to(scroll, scroll->first - notches);
    } else {
        panels->nudge.zoom += (float)notches;
    }
}

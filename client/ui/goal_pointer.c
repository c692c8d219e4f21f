#include "client/render/camera.h"
#include "client/render/objects.h"
#include "client/ui/campaign_words.h"
#include "client/ui/hud_parts.h"

/* In a hub: where the team gathers, or else the first world that it can enter and has not won. */
static const Object *find_portal(const Scene *scene)
{
    const CampaignStatus *status = scene->campaign;
    const Gathering *gathering = &status->gathering;
    const PortalStatus *next = NULL;
    for (uint32_t i = 0; i < status->portal_count; i++) {
        const PortalStatus *portal = &status->portals[i];
        const bool gathers = i == gathering->portal && gathering->ready[i] > 0;
        if (campaign_portal_takes_us(status, i) && (gathers || (!next && portal->medals == 0))) {
            next = portal;
        }
    }
    return next ? &scene->stage->world->objects[next->object] : NULL;
}

/* The nearest treasure or, once there is none, the nearest exit. May be NULL. */
static const Object *find_goal(const Scene *scene, vec3s from)
{
    const World *world = scene->stage->world;
    const bool open = exit_is_open(&scene->moment);
    const Object *goal = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        const bool wanted =
            open ? object_is_exit(object)
                 : object->kind == OBJECT_TREASURE && !object_is_spent(&scene->moment, i);
        const float distance =
            wanted ? glms_vec3_distance(from, object_place(scene, object)) : INFINITY;
        if (distance < least) {
            least = distance;
            goal = object;
        }
    }
    return goal;
}

/* Like a compass, on which up is ahead. Side-on, up is up. */
void goal_pointer_draw(Canvas *canvas, const Hud *hud, float least_x)
{
    const vec3s from = raised(figure_feet(hud->subject), 0.5F);
    const Object *goal =
        scene_is_in_hub(hud->scene) ? find_portal(hud->scene) : find_goal(hud->scene, from);
    if (!goal || hud->subject->status != PLAYER_PLAYING) {
        return;
    }
    const vec3s way = glms_vec3_sub(object_place(hud->scene, goal), from);
    const bool side_on = draw_list_is_side_on(hud->drawn);
    const float turn =
        side_on ? glm_deg(atan2f(way.x, way.y)) : yaw_of(way) - hud->drawn->view->pose.yaw;
    const char *level = side_on || fabsf(way.y) < 3 ? "" : (way.y > 0 ? " ▲" : " ▼");
    const Phrase distance = phrase("%.0f%s", (double)glms_vec3_norm(way), level);
    const float width = 110 + fmaxf(canvas_text_width(canvas, TEXT_NORMAL, distance.text), 27);
    const float x =
        is_narrow(canvas->width) ? least_x : fmaxf((canvas->width - width) / 2, least_x);
    const float y = MARGIN + PILL / 2.0F;
    canvas_panel(canvas, (Rect){ x, MARGIN, width, PILL }, PILL, PANEL_COLOUR);
    canvas_icon(canvas, canvas->art->sprites[SPRITE_ARROW], xy(x + 27, y), 40, turn, WHITE);
    canvas_icon(canvas, canvas->art->objects[goal->kind], xy(x + 70, y - 2), 38, 0, WHITE);
    canvas_text(canvas, x + 94, y, (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_LEFT }, distance.text);
}

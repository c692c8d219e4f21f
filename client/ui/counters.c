#include "client/render/camera.h"
#include "client/render/objects.h"
#include "client/ui/hud_parts.h"
#include "client/ui/meters.h"

enum { PILL = 48, GAP = 8, ICON = 44 };

static const float MIDDLE = MARGIN + PILL / 2.0F;

/* These three return where the next one goes. */
static float draw_counter(Canvas *canvas, float x, const Clip *icon, Colour colour, Phrase count)
{
    const float width = PILL + 22 + canvas_text_width(canvas, TEXT_LARGE, count.text);
    canvas_panel(canvas, (Rect){ x, MARGIN, width, PILL }, PILL, PANEL_COLOUR);
    const bool stands =
        icon == canvas->art->objects[OBJECT_TREASURE]; /* So it is low in its cell. */
    canvas_icon(canvas, icon, xy(x + 29, MIDDLE - (stands ? 4.0F : 0)), ICON, 0, WHITE);
    canvas_text(canvas, x + PILL + 6, MIDDLE, (TextStyle){ TEXT_LARGE, colour, ALIGN_LEFT },
                count.text);
    return x + width + GAP;
}

static float draw_item(Canvas *canvas, float x, ObjectKind kind)
{
    canvas_panel(canvas, (Rect){ x, MARGIN, PILL, PILL }, PILL, PANEL_COLOUR);
    canvas_icon(canvas, canvas->art->objects[kind], xy(x + PILL / 2.0F, MIDDLE), PILL, 0, WHITE);
    return x + PILL + GAP;
}

static float draw_belongings(Canvas *canvas, const Scene *scene)
{
    const Art *art = canvas->art;
    const int32_t *values = scene->moment.progress->values;
    const int32_t total = scene->stage->world->treasure_count;
    const uint8_t lives = scene->player->lives;
    float x = draw_counter(canvas, MARGIN, art->sprites[SPRITE_HEART], lives > 1 ? WHITE : ALARM,
                           phrase("%d", lives));
    if (total > 0) {
        x = draw_counter(canvas, x, art->objects[OBJECT_TREASURE],
                         exit_is_open(&scene->moment) ? GO_GREEN : WHITE,
                         phrase("%d/%d", values[SLOT_TREASURES], total));
    }
    for (int32_t key = 0; key < KEY_COLOURS; key++) {
        if (values[SLOT_KEYS] & 1 << key) {
            x = draw_item(canvas, x, (ObjectKind)(OBJECT_KEY_RED + key));
        }
    }
    if (scene->player->dynamite != 0) {
        x = draw_item(canvas, x, OBJECT_DYNAMITE);
    }
    return x;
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

/* Like a compass, on which up is ahead. Side-on, up is up. It keeps right of `least_x`. */
static void draw_pointer(Canvas *canvas, const Hud *hud, float least_x)
{
    const vec3s from = raised(figure_feet(hud->subject), 0.5F);
    const Object *goal = find_goal(hud->scene, from);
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
    const float x = fmaxf((canvas->width - width) / 2, least_x);
    canvas_panel(canvas, (Rect){ x, MARGIN, width, PILL }, PILL, PANEL_COLOUR);
    canvas_icon(canvas, canvas->art->sprites[SPRITE_ARROW], xy(x + 27, MIDDLE), 40, turn, WHITE);
    canvas_icon(canvas, canvas->art->objects[goal->kind], xy(x + 70, MIDDLE - 2), 38, 0, WHITE);
    canvas_text(canvas, x + 94, MIDDLE, (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_LEFT },
                distance.text);
}

static void draw_timer(Canvas *canvas, const Scene *scene)
{
    const Player *player = scene->player;
    const bool race = scene->stage->mode == MODE_RACE;
    const bool finished = player->status == PLAYER_FINISHED;
    const int32_t ticks = finished ? player->finish_time : scene->moment.clock;
    const Phrase time = phrase_of_time(ticks, race);
    const float right = canvas->width - MARGIN;
    const float width = 40 + canvas_text_width(canvas, TEXT_LARGE, time.text);
    canvas_panel(canvas, (Rect){ right - width, MARGIN, width, PILL }, PILL, PANEL_COLOUR);
    canvas_text(canvas, right - 20, MIDDLE,
                (TextStyle){ TEXT_LARGE, finished ? GOLD : WHITE, ALIGN_RIGHT }, time.text);
}

static void draw_time_notes(Canvas *canvas, const Scene *scene)
{
    const bool race = scene->stage->mode == MODE_RACE;
    const float right = canvas->width - MARGIN;
    const bool urgent = scene->ticks_left <= 2 * scene->stage->rules->last_call;
    if (scene->phase == ROUND_PLAY && scene->standing_count > 0 && (race || urgent)) {
        const Phrase left = phrase_of_time(scene->ticks_left + TICKS_PER_SECOND - 1, false);
        canvas_text(
            canvas, right - GAP, MARGIN + PILL + 20,
            (TextStyle){ urgent ? TEXT_NORMAL : TEXT_SMALL, urgent ? ALARM : WHITE, ALIGN_RIGHT },
            phrase("Round ends in %s", left.text).text);
    }
    if (race && scene->leader_count > 0) {
        const Leader *record = &scene->leaders[0];
        canvas_text(
            canvas, right - GAP, MARGIN + PILL + (scene->phase == ROUND_PLAY ? 42.0F : 20),
            (TextStyle){ TEXT_SMALL, GOLD, ALIGN_RIGHT },
            phrase("Record %s by %s", phrase_of_time(record->time, true).text, record->name).text);
    }
}

void counters_draw(Canvas *canvas, const Hud *hud)
{
    const float taken = draw_belongings(canvas, hud->scene);
    if (hud->scene->phase < ROUND_RESULTS) {
        draw_pointer(canvas, hud, taken);
        draw_timer(canvas, hud->scene);
    }
    if (hud->scene->phase < ROUND_RESULTS && !hud->shows_scores) { /* The board reaches up here. */
        meters_draw(canvas, hud->scene->player, MARGIN + PILL + GAP);
        draw_time_notes(canvas, hud->scene);
    }
}

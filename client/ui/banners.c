#include "client/render/camera.h"
#include "client/ui/hud_parts.h"
#include "client/ui/replay_bar.h"
#include "shared/sim/collision.h"

enum { NOTE_WIDTH = 620, SIGN_RANGE = 4, GO_TICKS = DURATION(60), WELCOME_SECONDS = 10 };

static void draw_banner(Canvas *canvas, Colour colour, const char *title, const char *detail)
{
    const float y = canvas->height * 0.22F;
    const float fit = (canvas->width - 2 * MARGIN) / canvas_text_width(canvas, TEXT_TITLE, title);
    canvas_text(canvas, canvas->width / 2, y,
                (TextStyle){ TEXT_TITLE * fminf(fit, 1), colour, ALIGN_CENTRE }, title);
    canvas_text(canvas, canvas->width / 2, y + 52,
                (TextStyle){ TEXT_NORMAL + 2, WHITE, ALIGN_CENTRE }, detail);
}

static void draw_count(Canvas *canvas, Colour colour, const char *text)
{
    canvas_text(canvas, canvas->width / 2, canvas->height * 0.39F,
                (TextStyle){ 2 * TEXT_TITLE, colour, ALIGN_CENTRE }, text);
}

const char *banners_task(const World *world)
{
    if (!world_has_exit(world)) {
        return "Look around: this world has no exit";
    }
    return world->treasure_count > 0 ? "Collect every treasure, then reach the exit"
                                     : "Reach the exit";
}

Phrase banners_prospect(const Scene *scene, const Bindings *bindings)
{
    const Player *player = scene->player;
    if (scene->stage->mode == MODE_RACE) {
        return phrase("Press %s to run again", bindings_label(bindings, CONTROL_RESPAWN).text);
    }
    if (scene->provisional) {
        return phrase("%s", "");
    }
    if (player->status == PLAYER_FINISHED) {
        return phrase("Waiting for the others");
    }
    return player->out < scene->ticks_left
               ? phrase("Back in %d s, or at the next checkpoint", whole_seconds(player->out))
               : phrase("Back at the next checkpoint, or in the next round");
}

static void draw_state(Canvas *canvas, const Hud *hud)
{
    const Scene *scene = hud->scene;
    const Player *player = scene->player;
    const World *world = scene->stage->world;
    if (player->hold > 0) {
        draw_banner(canvas, GOLD, world->name, banners_task(world));
        draw_count(canvas, WHITE, phrase("%d", whole_seconds(player->hold)).text);
    } else if (scene->provisional && scene->ticks_left == 0) {
        return; /* We have run on past the time limit, where nothing counts. */
    } else if (player->status == PLAYER_FINISHED) {
        const Phrase title =
            phrase("Finished in %s", phrase_of_time(player->finish_time, true).text);
        const Phrase prospect = banners_prospect(scene, hud->bindings);
        draw_banner(canvas, GOLD, title.text, hud->replay ? "" : prospect.text);
    } else if (player->status == PLAYER_OUT) {
        draw_banner(canvas, ALARM, "Out of lives", banners_prospect(scene, hud->bindings).text);
    } else if (player->clock >= 0 && player->clock < GO_TICKS) {
        draw_count(canvas, colour_faded(GO_GREEN, 3 - 3 * (float)player->clock / GO_TICKS), "Go!");
    }
}

static const Sign *nearest_sign(const World *world, vec3s feet)
{
    const Sign *nearest = NULL;
    float least = SIGN_RANGE;
    for (uint32_t i = 0; i < world->sign_count; i++) {
        const float distance =
            glms_vec3_distance(raised(feet, 0.5F), point_of(world->signs[i].centre));
        if (distance < least) {
            least = distance;
            nearest = &world->signs[i];
        }
    }
    return nearest;
}

static bool is_at_switch(const Scene *scene)
{
    const World *world = scene->stage->world;
    const CellRange cells =
        box_cells(body_box(profile_body(scene->stage->profile), scene->player->position));
    FOR_EACH_CELL (cell, cells) {
        if (world_kind(world, world_block(world, cell)) == BLOCK_SWITCH) {
            return true;
        }
    }
    return false;
}

static Phrase first_steps(const Bindings *bindings)
{
    return phrase("%s %s %s %s to move  ·  %s to jump  ·  Esc for the menu",
                  bindings_label(bindings, CONTROL_FORWARD).text,
                  bindings_label(bindings, CONTROL_STRAFE_LEFT).text,
                  bindings_label(bindings, CONTROL_BACK).text,
                  bindings_label(bindings, CONTROL_STRAFE_RIGHT).text,
                  bindings_label(bindings, CONTROL_JUMP).text);
}

/* They stack upward from the bottom edge, or from above the line being typed. */
static void draw_notes(Canvas *canvas, const Hud *hud)
{
    const Scene *scene = hud->scene;
    vec2s foot = xy(canvas->width / 2, canvas->height - MARGIN - (hud->typing ? 46.0F : 0));
    foot.y -= hud->replay ? REPLAY_BAR_HEIGHT : 0;
    if (hud->subject != &scene->me) {
        theme_note(canvas, foot, NOTE_WIDTH, name_colour(hud->subject->id),
                   phrase("Watching %s", hud->subject->name).text);
        return;
    }
    if (hud->replay) {
        return; /* Advice is for players, and above the bar it would hide the one who is followed.
                 */
    }
    const Sign *sign = nearest_sign(scene->stage->world, figure_feet(&scene->me));
    if (sign) {
        foot.y = theme_note(canvas, foot, NOTE_WIDTH, WHITE, sign->text) - 8;
    }
    if (is_at_switch(scene)) {
        const Phrase hint =
            phrase("%s flips the switch", bindings_label(hud->bindings, CONTROL_ACTION).text);
        foot.y = theme_note(canvas, foot, NOTE_WIDTH, GOLD, hint.text) - 8;
    }
    if (scene->player->teleport > 0) {
        canvas_meter(canvas, (Rect){ foot.x - 140, foot.y - 22, 280, 22 },
                     (float)scene->player->teleport / TELEPORT_TICKS, WATER_BLUE);
        canvas_text(canvas, foot.x, foot.y - 42, (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_CENTRE },
                    "Teleporting: stay here");
    }
}

void banners_draw(Canvas *canvas, const Hud *hud)
{
    const vec2s below_pointer = xy(canvas->width / 2, 122);
    if (hud->invitation[0] && hud->scene->player_count < 2) {
        theme_note(canvas, below_pointer, canvas->width, GO_GREEN, hud->invitation);
    } else if (hud->since_entering < WELCOME_SECONDS * SECOND) {
        theme_note(canvas, below_pointer, canvas->width, WHITE, first_steps(hud->bindings).text);
    }
    draw_state(canvas, hud);
    draw_notes(canvas, hud);
}

#include "client/ui/hud_parts.h"
#include "client/ui/meters.h"
#include "shared/base/memory.h"
#include "shared/sim/time_text.h"

enum { GO_TICKS = DURATION(60), WELCOME_SECONDS = 10, DETAIL_DROP = 52 };

/* The bottom edge of the welcome, which is below the counters, and on a narrow canvas the placings,
 * and above the banner. */
static float welcome_foot(const Canvas *canvas)
{
    return is_narrow(canvas->width) ? 345 : 122;
}

static float banner_middle(const Canvas *canvas)
{
    return fmaxf(canvas->height * 0.22F, welcome_foot(canvas) + 36);
}

float banners_foot(const Canvas *canvas)
{
    return banner_middle(canvas) + DETAIL_DROP + TEXT_NORMAL;
}

static void draw_banner(Canvas *canvas, Colour colour, const char *title, const char *detail)
{
    const float y = banner_middle(canvas);
    const float room = canvas->width - 2 * MARGIN;
    canvas_text(
        canvas, canvas->width / 2, y,
        (TextStyle){ theme_fitted_size(canvas, TEXT_TITLE, room, title), colour, ALIGN_CENTRE },
        title);
    canvas_text(canvas, canvas->width / 2, y + DETAIL_DROP,
                (TextStyle){ theme_fitted_size(canvas, TEXT_NORMAL + 2, room, detail), WHITE,
                             ALIGN_CENTRE },
                detail);
}

/* One card after another. */
static void draw_ending(Canvas *canvas, CampaignTotals totals, Nanos since)
{
    enum { CARD_SECONDS = 6 };
    const Phrase tally = phrase("%u of %u worlds won, and %u of %u medals", totals.won,
                                totals.worlds, totals.medals, totals.medals_offered);
    const char *const cards[][2] = {
        { "Blupi is home!", tally.text },
        { "Blupi Online", "After Speedy Blupi, by Daniel Roux and EPSITEC, and Galaxy Eggbert" },
        { "Thank you for playing", totals.medals < totals.medals_offered
                                       ? "The portals stay open, and there are medals left to win"
                                       : "And you have every medal there is" },
        { "The End", "" },
    };
    const size_t card = (size_t)(since / (CARD_SECONDS * SECOND));
    const char *const *shown = cards[card < COUNT_OF(cards) ? card : COUNT_OF(cards) - 1];
    draw_banner(canvas, GOLD, shown[0], shown[1]);
}

static void draw_count(Canvas *canvas, Colour colour, const char *text)
{
    canvas_text(canvas, canvas->width / 2,
                fmaxf(canvas->height * 0.39F, banner_middle(canvas) + 122),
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

Phrase banners_prospect(const Scene *scene, Legend legend)
{
    const Player *player = scene->player;
    if (scene->stage->mode == MODE_RACE) {
        return phrase("Press %s to run again", legend_label(legend, CONTROL_RESPAWN).text);
    }
    if (scene->provisional) {
        return phrase("%s", "");
    }
    if (player->status == PLAYER_FINISHED) {
        return phrase("Waiting for the others");
    }
    if (!scene->stage->rules->hatching) {
        return phrase("Back in %d s, or at the next checkpoint", whole_seconds(player->out));
    }
    if (scene->player_count - scene->spectator_count < 2) {
        return phrase("Back to the checkpoint, with all that you have found");
    }
    return player->out < scene->ticks_left
               ? phrase("A friend's touch hatches you, or wait %d s", whole_seconds(player->out))
               : phrase("A friend's touch hatches you");
}

static void draw_hub_state(Canvas *canvas, const Hud *hud)
{
    const CampaignStatus *status = hud->scene->campaign;
    const Gathering *gathering = &status->gathering;
    if (gathering->countdown > 0 && gathering->portal < status->portal_count) {
        draw_banner(canvas, GOLD, status->portals[gathering->portal].title,
                    phrase("Setting out in %u", gathering->countdown).text);
    } else if (status->state == CAMPAIGN_ENDING) {
        draw_ending(canvas, status->totals, hud->since_world);
    }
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
        const Phrase title = player->finish_time > 0
                                 ? phrase("Finished in %s", time_text_of(player->finish_time).text)
                                 : phrase("Finished");
        const Phrase prospect = banners_prospect(scene, hud->legend);
        draw_banner(canvas, GOLD, title.text, hud->replay ? "" : prospect.text);
    } else if (player->status == PLAYER_OUT) {
        draw_banner(canvas, ALARM, "Out of lives", banners_prospect(scene, hud->legend).text);
    } else if (player->clock >= 0 && player->clock < GO_TICKS) {
        draw_count(canvas, colour_faded(GO_GREEN, 3 - 3 * (float)player->clock / GO_TICKS), "Go!");
    }
}

static void draw_welcome(Canvas *canvas, const Hud *hud)
{
    const vec2s below_pointer = xy(canvas->width / 2, welcome_foot(canvas));
    const Phrase gestures = hints_gestures(hud->scene, hud->legend);
    if (hud->invitation[0] && hud->scene->player_count < 2) {
        theme_note(canvas, below_pointer, canvas->width, GO_GREEN, hud->invitation);
    } else if (!hud->scene->spectating && hud->since_entering < WELCOME_SECONDS * SECOND) {
        theme_note(canvas, below_pointer, canvas->width, WHITE,
                   hints_first_steps(hud->scene->stage->world, hud->legend).text);
    } else if (gestures.text[0] && hud->since_entering < 2 * (WELCOME_SECONDS * SECOND)) {
        theme_note(canvas, below_pointer, canvas->width, WHITE, gestures.text);
    }
}

void banners_draw(Canvas *canvas, const Hud *hud)
{
    if (!meters_are_running(hud->scene->player)) { /* It would cover the first of them. */
        draw_welcome(canvas, hud);
    }
    if (scene_is_in_hub(hud->scene)) {
        draw_hub_state(canvas, hud);
    } else if (!hud->scene->spectating) {
        draw_state(canvas, hud);
    }
    const bool under_banner = hud->scene->player->status == PLAYER_FINISHED;
    placings_draw_split(canvas, hud->scene, banner_middle(canvas) + (under_banner ? 90.0F : 0));
}

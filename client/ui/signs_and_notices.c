#include "client/render/camera.h"
#include "client/ui/campaign_cards.h"
#include "client/ui/campaign_words.h"
#include "client/ui/hud_parts.h"

enum { NOTE_WIDTH = 760, GAP = 8, SIGN_RANGE = 4, LACKS_SECONDS = 12 };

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

/* These take the height of their bottom edge, and return that for whatever comes above. */
static float draw_note(Canvas *canvas, const Hud *hud, float foot, Colour colour, const char *text)
{
    const float width = fminf(NOTE_WIDTH, hud_notes_width(canvas, hud) - 2 * MARGIN);
    return theme_note(canvas, xy(canvas->width / 2, foot), width, colour, text) - GAP;
}

static float draw_progress(Canvas *canvas, float foot, float share, const char *text)
{
    const float middle = canvas->width / 2;
    canvas_meter(canvas, (Rect){ middle - 140, foot - 22, 280, 22 }, share, WATER_BLUE);
    canvas_text(canvas, middle, foot - 42, (TextStyle){ TEXT_NORMAL, WHITE, ALIGN_CENTRE }, text);
    return foot - 54 - GAP;
}

static float draw_advice(Canvas *canvas, const Hud *hud, float foot)
{
    const Scene *scene = hud->scene;
    const Player *player = scene->player;
    const Sign *sign = nearest_sign(scene->stage->world, figure_feet(&scene->me));
    uint32_t portal = 0;
    const Phrase summons =
        scene_is_in_hub(hud->scene) ? campaign_summons_words(scene) : phrase("%s", "");
    const bool by_portal = campaign_portal_at_hand(hud, &portal);
    foot = by_portal ? foot : hint_bar_draw(canvas, hud, foot); /* Both would hide the player. */
    if (by_portal) {
        foot = campaign_draw_portal_card(canvas, hud, portal, foot);
    } else if (summons.text[0]) {
        foot = draw_note(canvas, hud, foot, GO_GREEN, summons.text);
    } else if (sign) {
        foot = draw_note(canvas, hud, foot, WHITE, sign->text);
    }
    if (player->teleport > 0) {
        foot = draw_progress(canvas, foot, (float)player->teleport / TELEPORT_TICKS,
                             "Teleporting: stay here");
    }
    if (player->recall > 0) {
        /* Once it is full, the crate would have gone if it could. */
        foot = draw_progress(canvas, foot, (float)player->recall / RECALL_TICKS,
                             player->recall < RECALL_TICKS ? "Sending the crate home"
                                                           : "Someone is standing in its place");
    }
    return foot;
}

float notes_draw(Canvas *canvas, const Hud *hud, float foot)
{
    const char *lacks = hud->scene->stage->world->lacks;
    const CampaignStatus *campaign = hud->scene->campaign;
    if (hud->subject != &hud->scene->me || hud->scene->spectating) {
        const bool nobody = hud->scene->spectating && !hud->scene->followed;
        foot = hud->replay ? foot : hint_bar_draw(canvas, hud, foot);
        foot = draw_note(canvas, hud, foot, name_colour(hud->subject->appearance, hud->subject->id),
                         nobody ? "Nobody is playing"
                                : phrase("Watching %s", hud->subject->name).text);
    } else if (!hud->replay) { /* Above a replay's bar it would hide the one who is followed. */
        foot = draw_advice(canvas, hud, foot);
    }
    if (lacks[0] && hud->since_world < LACKS_SECONDS * SECOND) {
        foot = draw_note(canvas, hud, foot, GOLD, lacks);
    }
    if (campaign && campaign->notice[0] && hud->since_world < LACKS_SECONDS * SECOND) {
        foot = draw_note(canvas, hud, foot, ALARM, campaign->notice);
    }
    if (campaign && campaign->state == CAMPAIGN_IN_WORLD && campaign->here.note[0]) {
        foot = draw_note(canvas, hud, foot, GOLD, campaign->here.note);
    }
    return foot;
}

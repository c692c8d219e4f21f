#include "client/ui/campaign_cards.h"

#include "client/render/camera.h"
#include "client/render/objects.h"
#include "client/ui/campaign_words.h"
#include "client/ui/hud_parts.h"

enum { CARD_WIDTH = 520, ROW = 28, PADDING = 12, MEDAL_SIZE = 46, MEDAL_PITCH = 150, GAP = 8 };

static const float CARD_RANGE = 3.5F; /* Blocks. */

bool campaign_portal_at_hand(const Hud *hud, uint32_t *portal)
{
    const Scene *scene = hud->scene;
    /* The ending is watched from beside a portal, whose card would be in the way. */
    const bool ending = scene->campaign && scene->campaign->state == CAMPAIGN_ENDING;
    const float range = ending || draw_list_is_side_on(hud->drawn) ? 1 : CARD_RANGE;
    float least = range;
    for (uint32_t i = 0; scene_is_in_hub(hud->scene) && i < scene->campaign->portal_count; i++) {
        const Object *object = &scene->stage->world->objects[scene->campaign->portals[i].object];
        const float distance =
            glms_vec3_distance(raised(figure_feet(&scene->me), 0.5F), object_place(scene, object));
        if (distance < least) {
            least = distance;
            *portal = i;
        }
    }
    return least < range;
}

/* Those that the world offers, in a row about `middle`, each over what it is for. */
static void draw_medals(Canvas *canvas, const PortalStatus *portal, Medals won, Medals fresh,
                        vec2s middle)
{
    float x = middle.x - MEDAL_PITCH * ((float)medals_count(portal->offered) - 1) / 2;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (portal->offered & 1 << medal) {
            const bool has = won & 1 << medal;
            const bool is_new = fresh & 1 << medal;
            canvas_icon(canvas, canvas->art->medals[medal], xy(x, middle.y - 10), MEDAL_SIZE, 0,
                        has ? WHITE : (Colour){ 90, 100, 130, 170 });
            const Phrase words = phrase("%s%s", campaign_medal_words(medal, portal->par).text,
                                        is_new ? ": new!" : "");
            const float size =
                theme_fitted_size(canvas, TEXT_SMALL, MEDAL_PITCH - 2 * GAP, words.text);
            canvas_text(canvas, x, middle.y + 24,
                        (TextStyle){ size, has ? GOLD : MUTED, ALIGN_CENTRE }, words.text);
            x += MEDAL_PITCH;
        }
    }
}

static void draw_line(Canvas *canvas, vec2s middle, float size, Colour colour, const char *text)
{
    const float room = fminf(CARD_WIDTH, canvas->width - 2 * MARGIN) - 2 * PADDING;
    canvas_text(canvas, middle.x, middle.y,
                (TextStyle){ theme_fitted_size(canvas, size, room, text), colour, ALIGN_CENTRE },
                text);
}

static void draw_backing(Canvas *canvas, float x, float top, float height)
{
    const float width = fminf(CARD_WIDTH, canvas->width - 2 * MARGIN);
    canvas_panel(canvas, (Rect){ x - width / 2, top, width, height }, CORNER, BOARD_COLOUR);
}

/* Its medals and its picture are on the portal itself. */
float campaign_draw_portal_card(Canvas *canvas, const Hud *hud, uint32_t portal, float foot)
{
    const PortalStatus *status = &hud->scene->campaign->portals[portal];
    const bool takes_us = campaign_portal_takes_us(hud->scene->campaign, portal);
    const Phrase times = campaign_times_words(status);
    const Phrase state = campaign_portal_words(hud->scene, portal);
    const float height = (float)(2 * PADDING + ROW * (times.text[0] ? 3 : 2));
    const float top = foot - height;
    const float x = canvas->width / 2;
    draw_backing(canvas, x, top, height);
    draw_line(canvas, xy(x, top + PADDING + ROW / 2.0F), TEXT_LARGE - 2, GOLD, status->title);
    draw_line(canvas, xy(x, top + PADDING + 1.55F * ROW), TEXT_SMALL + 1, MUTED, times.text);
    draw_line(canvas, xy(x, foot - PADDING - ROW / 2.0F), TEXT_NORMAL, takes_us ? GO_GREEN : WHITE,
              state.text);
    return top - GAP;
}

float campaign_draw_medals(Canvas *canvas, const Hud *hud, float x, float top)
{
    enum { MEDALS_HEIGHT = 66 };
    const CampaignStatus *status = hud->scene->campaign;
    const Phrase reward = campaign_reward_words(status, hud->medals_before);
    const float height = (float)(2 * PADDING + MEDALS_HEIGHT + (reward.text[0] ? ROW : 0));
    draw_backing(canvas, x, top + GAP, height);
    draw_medals(canvas, &status->here, status->earned, status->newly_earned,
                xy(x, top + GAP + PADDING + MEDALS_HEIGHT / 2.0F));
    draw_line(canvas, xy(x, top + GAP + height - PADDING - ROW / 3.0F), TEXT_NORMAL, GO_GREEN,
              reward.text);
    return top + GAP + height;
}

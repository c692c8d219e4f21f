#include "client/audio/team_cues.h"

static const Sound NEWS_SOUNDS[NEWS_KIND_COUNT] = {
    [NEWS_KEY] = SOUND_GOOD_NEWS,      [NEWS_OUT] = SOUND_BAD_NEWS, [NEWS_HATCHED] = EVENT_HATCH,
    [NEWS_FINISHED] = SOUND_GOOD_NEWS, [NEWS_ALL_OUT] = SOUND_NONE,
};

/* Ages only grow, so there is a new one if the youngest is younger than it was. */
static void hear_if_new(Ears *ears, float *last, float youngest, Sound sound)
{
    if (ears->continuous && youngest < *last && sound != SOUND_NONE) {
        ears_hear(ears, sound);
    }
    *last = youngest;
}

static void hear_gestures(TeamCues *cues, Ears *ears)
{
    const Scene *scene = ears->scene;
    float youngest = INFINITY;
    for (uint32_t i = 0; i < scene->ping_count; i++) {
        youngest = fminf(youngest, scene->pings[i].age);
    }
    hear_if_new(ears, &cues->ping_age, youngest, SOUND_PING);

    youngest = scene->me.emote != EMOTE_NONE ? scene->me.emote_age : INFINITY;
    for (uint32_t i = 0; i < scene->marker_count; i++) {
        if (scene->markers[i]->emote != EMOTE_NONE) {
            youngest = fminf(youngest, scene->markers[i]->emote_age);
        }
    }
    hear_if_new(ears, &cues->emote_age, youngest, SOUND_EMOTE);
}

static void hear_campaign(TeamCues *cues, Ears *ears, const CampaignStatus *status)
{
    const uint8_t countdown = status ? status->gathering.countdown : 0;
    if (countdown != cues->countdown && countdown > 0) {
        ears_hear(ears, SOUND_COUNTDOWN);
    }
    cues->countdown = countdown;
    const bool celebrating =
        status && (status->newly_earned != 0 || status->state == CAMPAIGN_ENDING);
    if (celebrating && !cues->celebrating) {
        ears_hear(ears, SOUND_MEDAL);
    }
    cues->celebrating = celebrating;
}

void team_cues_hear(TeamCues *cues, Ears *ears)
{
    const Scene *scene = ears->scene;
    hear_gestures(cues, ears);
    const NewsLine *latest = scene->news_count > 0 ? &scene->news[scene->news_count - 1] : NULL;
    /* What befalls us has had its own sound, but for hatching someone. */
    const bool heard =
        !latest ||
        (latest->kind == NEWS_HATCHED ? latest->other : latest->player).id == scene->me.id;
    hear_if_new(ears, &cues->news_age, latest ? latest->age : INFINITY,
                heard ? SOUND_NONE : NEWS_SOUNDS[latest->kind]);
    hear_campaign(cues, ears, scene->campaign);
}

#include "client/audio/ears.h"

enum { MOST_ALIKE = 3 }; /* Of one loop. More are only louder. */

static const float EARSHOT = 28;      /* Blocks. */
static const float LOOP_EARSHOT = 14; /* What goes on and on must be close to be welcome. */

bool ears_notice(const Ears *ears, Absence *absence, bool present, int32_t least)
{
    const bool begun = ears->continuous && present && *absence >= least;
    const int32_t ticks = ears->continuous ? *absence + ears->ticks : UINT8_MAX;
    *absence = present ? 0 : (Absence)min_i32(ticks, UINT8_MAX);
    return begun;
}

/* Left and right. */
static vec2s gains_from(const Ears *ears, vec3s source, float earshot)
{
    const float nearness = 1 - glms_vec3_distance(source, ears->place) / earshot;
    if (nearness <= 0) {
        return glms_vec2_zero();
    }
    const vec3s toward = glms_vec3_normalize(glms_vec3_sub(source, ears->view->pose.eye));
    /* On a quarter circle, so that the power is the same in any direction. */
    const float angle = (1 + glms_vec3_dot(toward, ears->view->right)) * GLM_PI_4f;
    const float gain = 0.8F * nearness * nearness;
    return (vec2s){ { gain * cosf(angle), gain * sinf(angle) } };
}

static void add_cue(Cues *cues, Cue cue)
{
    for (Cue *other = cues->items; other < cues->items + cues->count; other++) {
        if (other->sound == cue.sound) {
            *other = hypotf(cue.left, cue.right) > hypotf(other->left, other->right) ? cue : *other;
            return;
        }
    }
    if (cues->count < MAX_VOICES) {
        cues->items[cues->count++] = cue;
    }
}

void ears_hear(Ears *ears, Sound sound)
{
    add_cue(&ears->cues, (Cue){ sound, 1, 1 });
}

void ears_hear_at(Ears *ears, Sound sound, vec3s source)
{
    /* Guns never stop, so they are as unwelcome from afar as a loop is. */
    const vec2s gains = gains_from(ears, source, sound == SOUND_SHOT ? LOOP_EARSHOT : EARSHOT);
    if (gains.x + gains.y > 0) {
        add_cue(&ears->cues, (Cue){ sound, gains.x, gains.y });
    }
}

static bool is_fainter(const LoopCue *cue, const LoopCue *than)
{
    return !than || hypotf(cue->left, cue->right) < hypotf(than->left, than->right);
}

void ears_hear_loop(Ears *ears, LoopCue cue)
{
    LoopCues *loops = &ears->cues.loops;
    if (ears->scene->phase >= ROUND_RESULTS || cue.left + cue.right <= 0) {
        return;
    }
    LoopCue *faintest = NULL;
    LoopCue *faintest_alike = NULL;
    uint32_t alike = 0;
    for (LoopCue *other = loops->items; other < loops->items + loops->count; other++) {
        faintest = is_fainter(other, faintest) ? other : faintest;
        if (other->loop == cue.loop) {
            faintest_alike = is_fainter(other, faintest_alike) ? other : faintest_alike;
            alike++;
        }
    }
    LoopCue *rival = alike == MOST_ALIKE ? faintest_alike : faintest;
    if (alike < MOST_ALIKE && loops->count < MAX_LOOPS) {
        loops->items[loops->count++] = cue;
    } else if (rival && is_fainter(rival, &cue)) {
        *rival = cue;
    }
}

void ears_hear_loop_at(Ears *ears, LoopCue cue, vec3s source)
{
    const vec2s gains = gains_from(ears, source, LOOP_EARSHOT);
    cue.left *= gains.x;
    cue.right *= gains.y;
    ears_hear_loop(ears, cue);
}

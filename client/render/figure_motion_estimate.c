#include "client/render/figure_motion_estimate.h"

static const float VELOCITY_RATE = 12;
static const float TREND_RATE = 7;

FigureMotion figure_motion_start(const Figure *figure)
{
    return (FigureMotion){ .feet = figure_feet(figure) };
}

void figure_motion_follow(FigureMotion *motion, const Figure *figure, float elapsed)
{
    const vec3s feet = figure_feet(figure);
    if (elapsed > 0) {
        const vec3s seen = glms_vec3_divs(glms_vec3_sub(feet, motion->feet), elapsed);
        motion->velocity = glms_vec3_lerp(motion->velocity, seen, easing(VELOCITY_RATE, elapsed));
        motion->trend =
            glms_vec3_lerp(motion->trend, motion->velocity, easing(TREND_RATE, elapsed));
    }
    motion->feet = feet;
}

/* A correction from the server may look like any speed, so no share is more than whole. */
static vec3s level_share(vec3s vector, Form form, float most)
{
    const vec3s level = xyz(vector.x, 0, vector.z);
    return FORMS[form].speeding > 0 ? glms_vec3_divs(level, fmaxf(most, glms_vec3_norm(level)))
                                    : glms_vec3_zero();
}

vec3s figure_motion_pace(const FigureMotion *motion, const Profile *profile, Form form)
{
    const int32_t top = form_pace(profile, form, FORMS[form].top_speed);
    return level_share(motion->velocity, form, in_blocks(top) * TICKS_PER_SECOND);
}

vec3s figure_motion_surge(const FigureMotion *motion, const Profile *profile, Form form)
{
    /* What is smoothed lags by its rate of change, over the rate of the smoothing. */
    const vec3s surge = glms_vec3_scale(glms_vec3_sub(motion->velocity, motion->trend), TREND_RATE);
    const int32_t braking = form_pace(profile, form, FORMS[form].slowing);
    return level_share(surge, form, in_blocks(braking) * TICKS_PER_SECOND * TICKS_PER_SECOND);
}

#include "server/campaign/medals.h"

/* A `time` of 0 does not count. Nor does one by a movement that the world was not built for. */
static void award(const Round *round, int32_t time, int32_t deaths, Achievement *earned)
{
    const World *world = round->stage.world;
    const bool timed = time > 0 && round->stage.profile == &PROFILES[world->movement];
    earned->medals |= 1U << MEDAL_FINISH;
    earned->medals |= deaths == 0 ? 1U << MEDAL_NO_DEATHS : 0;
    earned->medals |= timed && time <= world->par ? 1U << MEDAL_PAR : 0;
    if (timed && (earned->best_time == 0 || time < earned->best_time)) {
        earned->best_time = time;
    }
}

bool medals_judge(MedalJudge *judge, const Round *round, Achievement *earned)
{
    *earned = (Achievement){ .medals = 0 };
    if (round->stage.mode == MODE_COOP) {
        if (round->finish_time != 0 && !judge->team_has_won) {
            award(round, round_counts(round) ? round->finish_time : 0, round->deaths, earned);
            judge->team_has_won = true;
        }
        return earned->medals != 0;
    }
    for (uint32_t id = 0; id < round->seat_count; id++) {
        const Seat *seat = &round->seats[id];
        if (seat->taken && (seat->events & EVENT_BIT(EVENT_RESTART) || seat->score.deaths == 0)) {
            judge->deaths_before[id] = seat->score.deaths;
        }
        if (seat->taken && seat->events & EVENT_BIT(EVENT_EXIT)) {
            award(round, seat->player.finish_time, seat->score.deaths - judge->deaths_before[id],
                  earned);
        }
    }
    return earned->medals != 0;
}

#include "shared/solver/navigator/nav_correction.h"

enum { WELL_TRIED = 6, FIRST_PENALTY = 600, MAX_PENALTY = 30000 };

void nav_correction_penalise(NavGraph *graph, const int32_t *costs, const uint32_t *tries)
{
    for (uint32_t spot = 0; spot < graph->spot_count && !graph->budget->over; spot++) {
        const uint32_t first = graph->first_arrival[spot];
        const uint32_t end = tries[spot] == 0 ? graph->first_arrival[spot + 1] : first;
        time_budget_spend(graph->budget, 1 + end - first);
        bool blocked = false;
        for (uint32_t i = first; i < end; i++) {
            const uint32_t from = graph->links[graph->arrivals[i]].from;
            blocked |= tries[from] > WELL_TRIED && costs[spot] < costs[from];
        }
        for (uint32_t i = first; blocked && i < end; i++) {
            NavLink *link = &graph->links[graph->arrivals[i]];
            if (tries[link->from] > 0) {
                link->penalty = (uint16_t)min_i32(3 * link->penalty + FIRST_PENALTY, MAX_PENALTY);
            }
        }
    }
}

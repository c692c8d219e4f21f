#include "shared/solver/nav_correction.h"

enum { WELL_TRIED = 6, FIRST_DOUBT = 600, MAX_DOUBT = 30000 };

void doubt_frontier(NavGraph *graph, const int32_t *costs, const uint32_t *tries)
{
    for (uint32_t spot = 0; spot < graph->spot_count && !graph->budget->over; spot++) {
        const uint32_t first = graph->first_arrival[spot];
        const uint32_t end = tries[spot] == 0 ? graph->first_arrival[spot + 1] : first;
        budget_spend(graph->budget, 1 + end - first);
        bool defied = false;
        for (uint32_t i = first; i < end; i++) {
            const uint32_t from = graph->links[graph->arrivals[i]].from;
            defied |= tries[from] > WELL_TRIED && costs[spot] < costs[from];
        }
        for (uint32_t i = first; defied && i < end; i++) {
            NavLink *link = &graph->links[graph->arrivals[i]];
            if (tries[link->from] > 0) {
                link->doubt = (uint16_t)min_i32(3 * link->doubt + FIRST_DOUBT, MAX_DOUBT);
            }
        }
    }
}

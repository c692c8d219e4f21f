#include "shared/solver/navigator/nav_build.h"

#include "shared/base/memory.h"
#include "shared/solver/common/jump_arc.h"
#include "shared/solver/navigator/nav_objects.h"

enum { HEADROOM = 12 /* Cells above the world's top that a player may get to. */ };

static void index_arrivals(NavGraph *graph)
{
    uint32_t *first = memory_new(graph->spot_count + 1, sizeof *first);
    for (uint32_t i = 0; i < graph->link_count && time_budget_spend(graph->budget, 1); i++) {
        first[graph->links[i].to]++;
    }
    for (uint32_t i = 0; i < graph->spot_count; i++) {
        first[i + 1] += first[i];
    }
    graph->arrivals = memory_new(graph->link_count, sizeof *graph->arrivals);
    for (uint32_t i = 0; i < graph->link_count && time_budget_spend(graph->budget, 1); i++) {
        graph->arrivals[--first[graph->links[i].to]] = i;
    }
    graph->first_arrival = first;
}

NavBuild nav_build_begin(NavGraph *graph, const Stage *stage, TimeBudget *budget)
{
    const World *world = stage->world;
    *graph = (NavGraph){ .stage = *stage, .budget = budget, .range = world->bounds };
    graph->range.last.y += HEADROOM;
    graph->top_speed = length_of(stage->profile->walk, stage->profile->walk);
    if (world->view == VIEW_SIDE) {
        graph->range.first.z = graph->range.last.z = cell_at(world->spawn).z;
        graph->top_speed = stage->profile->walk;
    }
    const Cell span = cell_sub(graph->range.last, graph->range.first);
    const size_t columns = (size_t)(span.x + 1) * (size_t)(span.z + 1);
    graph->words = (uint32_t)span.y / 64 + 3;
    graph->columns = memory_new(columns, sizeof *graph->columns);
    graph->bits = memory_new(columns * graph->words * LAYER_COUNT, sizeof *graph->bits);
    return (NavBuild){ .graph = graph, .scan = nav_blocks_begin(graph) };
}

bool nav_build_step(NavBuild *build)
{
    if (build->scan && !nav_blocks_step(build->scan)) {
        nav_build_free(build);
        nav_objects_add(build->graph);
        build->flood = nav_links_begin(build->graph);
    } else if (build->flood && !nav_links_step(build->flood)) {
        nav_build_free(build);
        index_arrivals(build->graph);
    }
    return build->scan || build->flood;
}

void nav_build_free(NavBuild *build)
{
    nav_blocks_end(build->scan);
    nav_links_end(build->flood);
    *build = (NavBuild){ .graph = build->graph };
}

add_library(blupi_solver STATIC
  report.c solver.c
  common/heap.c common/jump_arc.c common/steering.c
  explorer/archive.c explorer/explorer.c explorer/goal_flood.c explorer/goal_weights.c
  explorer/input_history.c explorer/loose_crates.c explorer/macro_choice.c explorer/macro_move.c
  explorer/nearest_misses.c explorer/population.c explorer/saved_state.c explorer/state_key.c
  navigator/distance_field.c navigator/goal_search.c navigator/heuristic.c navigator/moves.c
  navigator/nav_blocks.c navigator/nav_build.c navigator/nav_correction.c navigator/nav_graph.c
  navigator/nav_links.c navigator/nav_objects.c navigator/navigator.c navigator/planner.c
  navigator/progress_tree.c navigator/search_node.c navigator/visited_states.c
  shortener/shortener.c shortener/winning_trail.c)
target_link_libraries(blupi_solver PUBLIC blupi_formats PRIVATE m)

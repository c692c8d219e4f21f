add_library(blupi_solver STATIC
  distance_field.c goal_search.c heap.c heuristic.c jump_arc.c moves.c nav_blocks.c nav_build.c
  nav_correction.c nav_graph.c nav_links.c nav_objects.c planner.c progress_tree.c report.c
  search_node.c solver.c visited_states.c)
target_link_libraries(blupi_solver PUBLIC blupi_formats PRIVATE m)

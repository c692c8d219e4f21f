add_library(blupi_solver STATIC
  arc.c atlas.c doubt.c estimate.c field.c fixtures.c flight.c heap.c journal.c moves.c node.c
  novelty.c planner.c report.c solver.c stretch.c survey.c)
target_link_libraries(blupi_solver PUBLIC blupi_formats PRIVATE m)

add_library(blupi_sim STATIC
  block.c block_effects.c collision.c events.c grid.c hash.c lift_decks.c lives.c mechanisms.c
  moment.c movement.c movement_profile.c object.c object_index.c object_kinds.c player.c progress.c
  round.c rules.c stage.c state_layout.c step.c surroundings.c trig.c world.c)
target_link_libraries(blupi_sim PUBLIC blupi_base)

add_library(blupi_sim STATIC
  action_button.c assist.c blasts.c block.c block_effects.c body_motion.c collision.c crate_fall.c
  crate_group.c crate_handling.c crate_index.c crate_motion.c crate_return.c driving.c dynamite.c
  enemy_guns.c events.c form.c grid.c hanging.c hash.c hatching.c homing_mines.c hub_portal.c
  lift_decks.c lives.c mechanism_index.c movement.c movement_profile.c mover_position.c movers.c
  nearby_bitmap.c object.c object_effects.c object_index.c object_kinds.c part_name.c player.c
  powers.c progress.c round.c round_seats.c rule_versions.c sensors.c shots.c signal_step.c
  signals.c stage.c state_layout.c step.c surroundings.c teammate_boost.c time_text.c trig.c
  vehicles.c walking.c wiring.c world.c world_copy.c world_moment.c world_step.c)
target_link_libraries(blupi_sim PUBLIC blupi_base)

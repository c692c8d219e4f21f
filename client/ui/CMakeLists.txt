add_library(blupi_ui STATIC
  banners.c canvas.c chat.c counters.c field.c glyphs.c hint_bar.c control_hints.c hud_draw.c
  labels.c leaderboard.c loading.c meters.c net_graph.c signs_and_notes.c replay_bar.c scoreboard.c
  surface.c theme.c touch_buttons.c)
target_link_libraries(blupi_ui PUBLIC blupi_input blupi_render blupi_font)

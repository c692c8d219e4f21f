add_library(blupi_ui STATIC
  banners.c campaign_cards.c campaign_words.c canvas.c chat.c control_hints.c counters.c
  emote_picker.c field.c glyphs.c goal_pointer.c hint_bar.c hud_draw.c world_labels.c leaderboard.c
  loading.c markers.c meters.c net_graph.c news_lines.c placings.c replay_bar.c scoreboard.c
  signs_and_notices.c surface.c theme.c touch_buttons.c)
target_link_libraries(blupi_ui PUBLIC blupi_input blupi_render blupi_font)

add_library(blupi_menu STATIC
  build_pages.c choose_game.c event_translation.c file_browser.c folder_listing.c handle_input.c
  invitation.c item_draw.c join_pages.c layout.c menu.c menu_draw.c page.c pages.c pause_pages.c
  pictures.c play_pages.c question_page.c settings_pages.c shelf.c world_tiles.c)
target_link_libraries(blupi_menu PUBLIC blupi_protocol blupi_router blupi_settings blupi_transport blupi_ui)

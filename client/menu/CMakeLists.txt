add_library(blupi_menu STATIC layout.c menu.c menu_draw.c event_translation.c handle_input.c
  invitation.c pages.c)
target_link_libraries(blupi_menu PUBLIC blupi_protocol blupi_router blupi_settings blupi_transport blupi_ui)

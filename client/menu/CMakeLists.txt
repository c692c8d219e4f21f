add_library(blupi_menu STATIC layout.c menu.c menu_draw.c menu_input.c navigation.c pages.c)
target_link_libraries(blupi_menu PUBLIC blupi_discovery blupi_formats blupi_settings blupi_ui)

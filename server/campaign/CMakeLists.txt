add_library(blupi_campaign STATIC
  achievements.c campaign_folder.c campaign_map.c campaign_save.c hub_visit.c medals.c
  original_hubs.c portal_status.c progress_file.c readiness.c)
target_link_libraries(blupi_campaign PUBLIC blupi_protocol)

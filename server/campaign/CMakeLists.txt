add_library(blupi_campaign STATIC
  achievements.c campaign_folder.c campaign_map.c campaign_save.c hub_world.c medals.c
  original_campaign.c portal_status.c progress_file.c portal_readiness.c)
target_link_libraries(blupi_campaign PUBLIC blupi_protocol)

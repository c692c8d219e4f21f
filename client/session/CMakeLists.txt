add_library(blupi_session STATIC
  clock_sync.c event_feed.c ghost.c input_stream.c link_lifecycle.c mover_view.c prediction.c
  remote_players.c round_entry.c session.c session_view.c snapshot_reader.c tick_loop.c
  shared_worlds.c gesture_view.c markers.c news_feed.c social_requests.c spectator_view.c splits.c)
target_link_libraries(blupi_session PUBLIC blupi_replay blupi_transport m)

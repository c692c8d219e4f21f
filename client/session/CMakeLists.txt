add_library(blupi_session STATIC
  build_loop.c build_view.c building.c chat_log.c clock_sync.c delta_reader.c document_sync.c edit_backlog.c
  edit_activity.c edit_upload.c event_feed.c gesture_view.c ghost.c idle_game.c input_stream.c link_lifecycle.c
  markers.c mover_view.c news_feed.c prediction.c remote_builders.c remote_players.c remote_track.c replica.c
  round_entry.c session.c session_view.c world_pool.c snapshot_reader.c social_requests.c
  spectator_view.c splits.c test_play.c tick_loop.c)
target_link_libraries(blupi_session PUBLIC blupi_replay blupi_transport m)

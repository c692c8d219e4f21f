add_library(blupi_session STATIC
  build_loop.c build_view.c building.c chat_log.c clock_sync.c delta_reader.c document_sync.c
  downloaded_world_pool.c edit_activity.c event_feed.c gesture_view.c ghost.c
  incoming_edit_backlog.c input_stream.c link_lifecycle.c mover_view.c news_feed.c outgoing_edits.c
  prediction.c remote_builders.c remote_players.c remote_track.c replica.c round_entry.c session.c
  session_view.c snapshot_reader.c social_requests.c spectator_view.c splits.c teammate_markers.c
  test_play.c tick_loop.c world_at_rest.c)
target_link_libraries(blupi_session PUBLIC blupi_replay blupi_transport m)

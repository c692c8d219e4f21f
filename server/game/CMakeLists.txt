add_library(blupi_game STATIC
  admin_api.c admission.c best_time_keeper.c chat.c config.c dismissal.c downloads.c electorate.c
  leaderboard.c match.c members.c naming.c outbox.c overload.c player_slots.c query_info.c
  reconfigure.c roster_sync.c rotation.c run_recorder.c scoreboard.c server.c ticker.c vote.c
  gesture_relay.c own_ghosts.c race_placings.c social.c spectators.c team_news.c view_feed.c)
target_link_libraries(blupi_game PUBLIC blupi_replay blupi_replication blupi_transport)

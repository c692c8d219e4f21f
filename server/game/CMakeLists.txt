add_library(blupi_game STATIC
  admin_api.c admission.c best_time_keeper.c build_api.c build_results.c build_room.c
  campaign_feed.c campaign_keeper.c chat.c config.c dismissal.c downloads.c draft_requests.c
  edit_relay.c electorate.c gesture_relay.c incoming_edits.c itinerary.c journey.c leaderboard.c
  match.c members.c messenger.c naming.c overload.c own_ghosts.c player_slots.c presence_relay.c
  query_info.c race_placings.c reconfigure.c roster_sync.c rotation.c run_recorder.c scoreboard.c
  server.c snapshot_feed.c snapshot_throttle.c social.c spectators.c team_news.c ticker.c vote.c)
target_link_libraries(blupi_game PUBLIC blupi_campaign blupi_drafts blupi_replay blupi_replication blupi_transport)

add_library(blupi_websocket STATIC envelope.c round_trip.c web_url.c websocket_client.c)
target_link_libraries(blupi_websocket PUBLIC blupi_transport)

blupi_test(replay blupi_lab blupi_replay)

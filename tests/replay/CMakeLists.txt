blupi_test(replay blupi_lab blupi_replay)
blupi_test(released_runs blupi_records)
blupi_test(run blupi_replay)
blupi_test(series blupi_lab blupi_replay)

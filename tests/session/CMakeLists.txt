foreach(name building campaign clock editing events hostile_server known_servers mechanics movers
    prediction resume signals spectating together view world_cache)
  blupi_test(${name} blupi_lab)
endforeach()
blupi_test(ghost blupi_lab)
blupi_test(stunts blupi_lab blupi_replay_player)
blupi_test(racing blupi_hosting_support)
blupi_test(fidelity blupi_lab)
target_sources(test_session_fidelity PRIVATE ../bench/fidelity_meter.c)

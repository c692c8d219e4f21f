foreach(name addresses bots errors)
  blupi_test(${name} blupi_lab)
  add_dependencies(test_e2e_${name} blupi-bot blupi-server blupi-tool)
endforeach()

# It takes as long as the world does to play, and adds nothing under sanitizers.
if(NOT BLUPI_SANITIZE)
  blupi_test(campaign blupi_lab)
  set_tests_properties(e2e.campaign PROPERTIES COST 100) # So that it starts first.
endif()

if(TARGET blupi-client)
  blupi_test(client blupi_lab blupi_render)
  add_dependencies(test_e2e_client blupi-bot blupi-client blupi-server)
endif()

foreach(name campaign clock hostile_server known_servers prediction resume view)
  blupi_test(${name} blupi_lab)
endforeach()
blupi_test(ghost blupi_lab)

foreach(name admission chat cheating crowds inputs interest rounds settings social timing)
  blupi_test(${name} blupi_lab blupi_dedicated)
endforeach()

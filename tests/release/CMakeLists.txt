blupi_test(files blupi_server)

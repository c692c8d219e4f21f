blupi_test(files blupi_dedicated)

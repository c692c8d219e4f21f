blupi_test(files blupi_records)

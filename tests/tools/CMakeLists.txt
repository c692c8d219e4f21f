blupi_test(preview blupi_preview)
blupi_test(solver_failures blupi_solver)
blupi_test(solver_limits blupi_solver)
blupi_test(solver_mechanisms blupi_solver)

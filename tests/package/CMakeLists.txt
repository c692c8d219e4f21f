add_test(NAME package.install
  COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
set_tests_properties(package.install PROPERTIES TIMEOUT 120)
add_test(NAME package.run COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_SOURCE_DIR}/run)

blupi_test(fleet blupi_monitor)
blupi_test(service blupi_lab)
add_dependencies(test_package_service blupi-server)

pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3)

add_library(blupi_store STATIC
  connection.c database.c inspection.c query.c rulings.c schema.c store.c)
target_link_libraries(blupi_store PUBLIC blupi_platform PkgConfig::SQLITE)

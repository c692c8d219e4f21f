# What `cmake --install` installs. bin/ and share/blupi/ are fixed, rather than GNUInstallDirs'
# choice, as the programs find the one from the other.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(deploy ${PROJECT_SOURCE_DIR}/server/deploy)

# Installs a program, with a man page that is made from its --help as it is installed.
function(blupi_install_program target component summary)
  install(TARGETS ${target} RUNTIME DESTINATION bin COMPONENT ${component})
  install(CODE "
    include([[${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake]])
    blupi_install_manual([[$<TARGET_FILE:${target}>]] [[${summary}]])"
    COMPONENT ${component})
endfunction()

blupi_install_program(blupi-server server "host a game of Blupi Online")
blupi_install_program(blupi-tool server "work with Blupi Online worlds and servers")
blupi_install_program(blupi-bot server "headless players for Blupi Online")
# The sprites are here for `blupi-tool preview`.
install(DIRECTORY ${assets}/worlds ${assets}/sprites DESTINATION share/blupi COMPONENT server)
install(FILES ${deploy}/blupi-server@.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES ${deploy}/server.ini ${deploy}/nginx.conf DESTINATION share/blupi COMPONENT server)
install(DIRECTORY ${BLUPI_SITE}/ DESTINATION share/blupi-site COMPONENT server OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/blupi-server COMPONENT server)

if(TARGET blupi-client)
  blupi_install_program(blupi-client client "play Blupi Online")
  install(DIRECTORY ${assets}/ DESTINATION share/blupi COMPONENT client
          REGEX "/assets/(worlds|sprites)$" EXCLUDE)
  install(FILES blupi-client.desktop DESTINATION share/applications COMPONENT client)
  install(FILES blupi-client.png DESTINATION share/icons/hicolor/64x64/apps COMPONENT client)
endif()

add_subdirectory(debian)

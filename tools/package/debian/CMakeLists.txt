# The .deb packages that `cpack` makes: blupi-server, and blupi-client if it is built.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME blupi)
set(BLUPI_MAINTAINER "Blupi Online maintainers <blupi@example.org>"
    CACHE STRING "The packages' Maintainer field")
set(CPACK_PACKAGE_CONTACT ${BLUPI_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Blupi Online, a multiplayer 3D platform game")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS # Whatever the umask is.
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SOURCE ${CPACK_PACKAGE_NAME})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# A component of its own keeps this out of `cmake --install`, which stays within its prefix and
# never overwrites a host's settings. Each group of components is one package.
install(FILES ${deploy}/server.ini DESTINATION /etc/blupi RENAME main.ini
        COMPONENT settings EXCLUDE_FROM_ALL)
set(CPACK_COMPONENT_SETTINGS_GROUP server)

# What Debian's policy asks of every package.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
foreach(package server client)
  if(TARGET blupi-${package})
    set(papers COMPONENT ${package}_papers EXCLUDE_FROM_ALL)
    install(CODE "execute_process(COMMAND gzip -9nkf [[${changelog}]])" ${papers})
    install(FILES copyright ${changelog}.gz DESTINATION share/doc/blupi-${package} ${papers})
    string(TOUPPER ${package} name)
    set(CPACK_COMPONENT_${name}_GROUP ${package})
    set(CPACK_COMPONENT_${name}_PAPERS_GROUP ${package})
  endif()
endforeach()

set(CPACK_DEBIAN_SERVER_DESCRIPTION
"The dedicated server and its systemd unit, the worlds, the browser client, the
manual, blupi-tool and blupi-bot. It needs no display or graphics libraries.")
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS sqlite3) # For backups.
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/conffiles)
foreach(script postinst prerm postrm)
  configure_file(${script}.sh ${script} COPYONLY)
  list(APPEND CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_BINARY_DIR}/${script})
endforeach()

set(CPACK_DEBIAN_CLIENT_DESCRIPTION
"The game itself: collect every treasure and reach the exit, alone, together
or in a race. It needs OpenGL 3.3.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION games)
if(TARGET blupi-client)
  install(FILES client-overrides DESTINATION share/lintian/overrides RENAME blupi-client
          COMPONENT client_papers EXCLUDE_FROM_ALL)
endif()
# What dpkg-shlibdeps cannot see: the worlds and sprites in the server's package, the font, and
# OpenGL, which SDL loads as it runs.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "blupi-server (= ${PROJECT_VERSION}), fonts-dejavu-core, libgl1")
# For names and chat in other scripts. The second has Chinese, Japanese and Korean.
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-wqy-microhei")

include(CPack)

# Included while installing. The page goes straight to its place, so that `sudo cmake --install`
# leaves none that root owns in the build folder.
set(BLUPI_MANUAL_SCRIPT ${CMAKE_CURRENT_LIST_DIR}/manual.sh)

function(blupi_install_manual program summary)
  get_filename_component(name "${program}" NAME)
  set(page "${CMAKE_INSTALL_PREFIX}/share/man/man6/${name}.6.gz")
  message(STATUS "Installing: $ENV{DESTDIR}${page}")
  execute_process(COMMAND sh "${BLUPI_MANUAL_SCRIPT}" "${program}" "${summary}"
                          "$ENV{DESTDIR}${page}"
                  RESULT_VARIABLE failure)
  if(failure)
    message(FATAL_ERROR "cannot make the man page of ${name}")
  endif()
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${page}" PARENT_SCOPE)
endfunction()

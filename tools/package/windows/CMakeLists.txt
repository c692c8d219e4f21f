# The target `zip`: the client, its assets and the notices of what is in it, in build/package.
set(contents ${CMAKE_CURRENT_BINARY_DIR}/contents)
set(packages ${PROJECT_BINARY_DIR}/../package)
set(zip ${packages}/blupi-${PROJECT_VERSION}-windows.zip)

file(STRINGS ${PROJECT_BINARY_DIR}/sources.txt sources ENCODING UTF-8)
# The headers, the OpenGL loader, and the compiler's own libraries.
set(installed libcglm-dev libstb-dev python3-glad mingw-w64-common gcc-mingw-w64-base)

add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${contents}
  COMMAND sh -c "rm -f \"$0\"/blupi-*-windows.zip" ${packages} # So that a pattern finds only ours.
  COMMAND ${CMAKE_COMMAND} -E make_directory ${packages}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${contents}/assets
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/README.txt ${contents}
  COMMAND ${CMAKE_STRIP} -o ${contents}/blupi-client.exe $<TARGET_FILE:blupi-client>
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/../notices.sh ${sources} ${installed} > ${contents}/NOTICES.txt
  COMMAND ${CMAKE_COMMAND} -E chdir ${contents}
          ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip
          blupi-client.exe README.txt NOTICES.txt assets
  DEPENDS blupi-client
  VERBATIM)

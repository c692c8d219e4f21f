# What a game of one's own needs, on any system, and then what the dedicated server adds.
set(parts campaign editing replication game store records admin host)
if(BLUPI_SYSTEM STREQUAL linux)
  list(APPEND parts control web monitor app)
endif()
foreach(part ${parts})
  add_subdirectory(${part})
endforeach()

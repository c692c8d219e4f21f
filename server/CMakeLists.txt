foreach(part replication game store records control admin host monitor app)
  add_subdirectory(${part})
endforeach()

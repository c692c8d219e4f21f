foreach(part replication game store records control admin monitor app)
  add_subdirectory(${part})
endforeach()

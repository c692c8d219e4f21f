cross_fetch(sqlite3)

# Its own makefile joins its files into one, with this machine's compiler and tclsh. The copy
# of the header comes last, so without it whatever is there may be half made.
if(NOT EXISTS ${generated}/include/sqlite3.h)
  file(REMOVE_RECURSE ${generated})
  file(MAKE_DIRECTORY ${generated})
  execute_process(
    COMMAND make -f ${source}/Makefile.linux-gcc TOP=${source} BCC=cc sqlite3.c
    WORKING_DIRECTORY ${generated} OUTPUT_VARIABLE output ERROR_VARIABLE output
    RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "${output}\nCannot make sqlite3.c, which needs make, cc and tclsh.")
  endif()
endif()
cross_compile(${generated} sqlite3.c)

configure_file(${generated}/sqlite3.h ${generated}/include/sqlite3.h COPYONLY)
target_include_directories(${library} SYSTEM PUBLIC ${generated}/include)
target_compile_definitions(${library} PRIVATE
  SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_SHARED_CACHE
  SQLITE_OMIT_UTF16 $<$<NOT:$<BOOL:${WIN32}>>:SQLITE_THREADSAFE=0>)
# A third of what a browser downloads as code, for a few queries a round.
target_compile_options(${library} PRIVATE $<$<NOT:$<BOOL:${WIN32}>>:-Oz>)

cross_fetch(utf8proc)
cross_compile(${source} utf8proc.c)
target_include_directories(${library} SYSTEM PUBLIC ${source})
target_compile_definitions(${library} PUBLIC UTF8PROC_STATIC)

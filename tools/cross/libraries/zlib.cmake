cross_fetch(zlib)
cross_compile(${source} adler32.c crc32.c inffast.c inflate.c inftrees.c uncompr.c zutil.c)
target_include_directories(${library} SYSTEM PUBLIC ${source})

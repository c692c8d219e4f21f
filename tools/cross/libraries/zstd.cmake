cross_fetch(libzstd)
cross_compile(${source}/lib common/*.c compress/*.c decompress/*.c)
target_include_directories(${library} SYSTEM PUBLIC ${source}/lib)
# Its own switches for a small library, which also compiles in a fraction of the time.
target_compile_definitions(${library} PRIVATE
  ZSTD_DISABLE_ASM ZSTD_NO_INLINE ZSTD_TRACE=0 DYNAMIC_BMI2=0 HUF_FORCE_DECOMPRESS_X1
  ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

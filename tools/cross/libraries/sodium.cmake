cross_fetch(libsodium)
set(root ${source}/src/libsodium)
# Argon2 and Salsa20 are here only because sodium_init names them.
cross_compile(${root}
  crypto_aead/chacha20poly1305/sodium/*.c crypto_auth/hmacsha256/*.c crypto_core/ed25519/ref10/*.c
  crypto_core/hchacha20/*.c crypto_core/salsa/ref/*.c crypto_generichash/*.c
  crypto_generichash/blake2b/ref/*-ref.c crypto_generichash/blake2b/ref/generichash_blake2b.c
  crypto_hash/sha256/cp/*.c crypto_kdf/*.c crypto_kdf/blake2b/*.c crypto_onetimeauth/poly1305/*.c
  crypto_onetimeauth/poly1305/donna/*.c crypto_pwhash/argon2/argon2-core.c
  crypto_pwhash/argon2/*-ref.c crypto_pwhash/argon2/blake2b-long.c crypto_scalarmult/*.c
  crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_shorthash/*.c
  crypto_shorthash/siphash24/ref/shorthash_siphash24_ref.c crypto_stream/chacha20/*.c
  crypto_stream/chacha20/ref/*.c crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c
  crypto_verify/sodium/*.c randombytes/*.c randombytes/sysrandom/*.c sodium/*.c)

configure_file(${source}/builds/msvc/version.h ${generated}/sodium/version.h COPYONLY)
target_include_directories(${library} SYSTEM PUBLIC
  ${root}/include ${root}/include/sodium ${generated} PRIVATE ${generated}/sodium)
target_compile_definitions(${library} PUBLIC SODIUM_STATIC PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)
target_compile_options(${library} PRIVATE -fno-strict-aliasing -fno-strict-overflow)

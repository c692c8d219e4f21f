#include "client/linux/leak_check.h"

#ifdef BLUPI_SANITIZE
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

/* SDL's D-Bus connection, Mesa's drivers and fontconfig leak a little that we cannot free. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1\nleak:_dri.so\nleak:libgallium\nleak:libGLX_mesa\nleak:libfontconfig\n";
}

/* The leak check guesses where a loaded driver keeps its thread-local data, and can crash on a
 * wrong guess. That data is on the heap, which it still searches. */
const char *__asan_default_options(void)
{
    return "intercept_tls_get_addr=0";
}
#endif

void leak_check(void)
{
#ifdef BLUPI_SANITIZE
    __lsan_do_leak_check();
#endif
}

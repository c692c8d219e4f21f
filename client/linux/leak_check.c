#include "client/linux/leak_check.h"

#ifdef BLUPI_SANITIZE
#include <sanitizer/lsan_interface.h>

/* SDL's D-Bus connection, Mesa's drivers and fontconfig leak a little that we cannot free. */
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1\nleak:_dri.so\nleak:libgallium\nleak:libGLX_mesa\nleak:libfontconfig\n";
}
#endif

void leak_check(void)
{
#ifdef BLUPI_SANITIZE
    __lsan_do_leak_check();
#endif
}

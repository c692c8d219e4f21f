/* LeakSanitizer, in a program that loads graphics drivers. */
#pragma once

/* Call before the window closes, in place of the check at exit: once SDL unloads the drivers, all
 * that they kept looks leaked. Does nothing in a build without sanitizers. */
void leak_check(void);

#include "shared/platform/allocator.h"

#include <malloc.h>

void allocator_tune_for_packets(void)
{
#ifdef M_MXFAST
    /* glibc sets small freed blocks aside, and merges them all again on the next large request. */
    mallopt(M_MXFAST, 0);
#endif
}

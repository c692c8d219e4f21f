/* Settings of the system's allocator. */
#pragma once

/* For a program that makes and frees thousands of packets a tick. Call it as it starts. */
void allocator_tune_for_packets(void);

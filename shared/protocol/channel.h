/* The ways that a message may travel. A loss on one channel holds back no other. */
#pragma once

typedef enum {
    CHANNEL_STATE,   /* Inputs and snapshots: may be lost, repeated or reordered. */
    CHANNEL_CONTROL, /* Reliable and in order. */
    CHANNEL_BULK,    /* The same, for downloads and edits. */
    CHANNEL_COUNT,
} Channel;

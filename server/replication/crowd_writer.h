/* Whom a client is told of, and how often: the nearest in every snapshot, the next nearest ten
 * times a second, and everyone in range in turn. shared/protocol/snapshot_crowd.h has the layout.
 */
#pragma once
#include "server/replication/far_sweep.h"
#include "server/replication/interest.h"
#include "shared/protocol/baselines.h"

/* The least that each table has, counting those of the nearer one. */
enum { NEAR_PLAYERS = 16, MIDDLE_PLAYERS = 64 };

typedef struct CrowdIds {
    uint32_t count;
    PlayerId ids[MAX_NEIGHBOURS];
} CrowdIds;

/* What is kept of one client from one snapshot to the next. All zero to begin with. */
typedef struct CrowdView {
    uint32_t near_boundary;
    uint32_t middle_boundary;
    uint32_t margin; /* How many more than the least are in its tables. */
    int32_t savings; /* Bits that its tables were under their budget, since that last changed. */
    uint32_t next_far_seat;
    NetTick middle_sent;
    NetTick middle_acknowledged;
    BaselineIndex middles;
    CrowdIds followed; /* Those of both tables, when there last was a middle one. */
} CrowdView;

typedef struct CrowdWriter {
    const Round *round;
    PoseHistory history;
    Interest interest;
    FarSweep sweep;
    TableIds *middles;        /* [place][client] */
    bool wanted[MAX_PLAYERS]; /* For TablePlan. */
    uint8_t bytes[MAX_DATAGRAM_PAYLOAD + BITS_SLACK];
} CrowdWriter;

/* What one snapshot's crowd is to be. */
typedef struct CrowdRequest {
    PlayerId client;
    PlayerId seat;   /* Whose game it is shown, and who is in no table. It must be taken, */
    PlayerId centre; /* as must this: that seat, or one that it watches. */
    uint32_t gap;    /* As Snapshot's, and so is the age. */
    uint32_t age;
    const TableIds *base; /* The near table of that age. */
    size_t room;          /* Bytes: from LEAST_CROWD_BYTES to a datagram's. */
} CrowdRequest;

enum { LEAST_CROWD_BYTES = MAX_TABLE_PLAYERS / 4 + 1 };

/* It must not move after this. */
void crowd_writer_init(CrowdWriter *crowd, uint32_t seat_count);
void crowd_writer_free(CrowdWriter *crowd);
/* Once a tick. The round is borrowed until the next call. */
void crowd_writer_capture(CrowdWriter *crowd, const Round *round, NetTick tick);
/* Lists the near table in `near`. The bytes are borrowed until the next call. */
Bytes crowd_write(CrowdWriter *crowd, CrowdView *view, const CrowdRequest *request, TableIds *near);
/* A crowd with nobody in it, which refers to no baseline. */
Bytes crowd_write_nobody(TableIds *near);
/* For the next crowd_write of that view. */
void crowd_prefetch(const CrowdWriter *crowd, const CrowdView *view, PlayerId client);

/* The client has the middle table of that tick. */
void crowd_view_acknowledge(CrowdView *view, NetTick tick);

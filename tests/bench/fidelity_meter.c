#include "tests/bench/fidelity_meter.h"

#include <math.h>
#include <stdlib.h>

#include "client/session/state.h"
#include "shared/base/memory.h"

enum {
    PATH_TICKS = 5 * TICKS_PER_SECOND,
    MAX_VIEWERS = 8,
    MAX_GROUPS = 2,
    RANGE = 48,      /* Blocks. */
    FAR_STRIDE = 16, /* The many who are far are measured in one frame of so many. */
    BINS = 8192,
};

static const double ERROR_BIN = 0.002; /* Blocks. */
static const double TICK_MS = 1000.0 / TICKS_PER_SECOND;
static const float LEAST_MOVE = 0.05F; /* Blocks a tick. Slower, a place says little of a time. */
/* Blocks a tick of age. Where a path passes one place twice, the later time is meant. */
static const float AGE_PENALTY = 0.0005F;

typedef struct Footprint {
    float at[AXIS_COUNT];
    bool present;
    bool riding;
} Footprint;

typedef struct Distribution {
    uint32_t bins[BINS];
    uint64_t count;
    double sum; /* In bins, as is `worst`. */
    double worst;
} Distribution;

typedef struct ViewerGroup {
    Distribution errors[BAND_COUNT];
    Distribution delays[BAND_COUNT]; /* A bin a millisecond. */
    uint64_t fading[BAND_COUNT];     /* Of those whose errors were counted. */
    NetTick longest_gaps[BAND_COUNT];
    double crossing_step;
} ViewerGroup;

/* What a viewer last made of one player. */
typedef struct Sighting {
    float at[AXIS_COUNT];
    uint8_t warps;
    float faded;
    uint32_t frame;
    Band band; /* BAND_COUNT if out of range. */
    NetTick crossed;
    NetTick outside[BAND_COUNT]; /* When they were last farther than each band. */
} Sighting;

typedef struct Viewer {
    FidelityMeter *meter;
    ViewerGroup *group;
    NetTick one_way;
    uint32_t frame;
    Sighting sightings[MAX_PLAYERS];
} Viewer;

struct FidelityMeter {
    Lab *lab;
    NetTick tick; /* The latest that is recorded. */
    Nanos ticked; /* When that was run. */
    uint32_t recorded;
    Footprint paths[MAX_PLAYERS][PATH_TICKS];
    ViewerGroup groups[MAX_GROUPS];
    Viewer viewers[MAX_VIEWERS];
    uint32_t viewer_count;
};

static void distribution_add(Distribution *distribution, double bins)
{
    distribution->bins[(size_t)fmin(fmax(bins, 0), BINS - 1)]++;
    distribution->count++;
    distribution->sum += bins;
    distribution->worst = fmax(distribution->worst, bins);
}

static double distribution_p99(const Distribution *distribution)
{
    uint32_t bin = 0;
    for (uint64_t below = 0; 100 * below < 99 * distribution->count; bin++) {
        below += distribution->bins[bin];
    }
    return bin;
}

static float distance_between(const float *a, const float *b)
{
    const float x = a[AXIS_X] - b[AXIS_X];
    const float y = a[AXIS_Y] - b[AXIS_Y];
    const float z = a[AXIS_Z] - b[AXIS_Z];
    return sqrtf(x * x + y * y + z * z);
}

static const Footprint *footprint(const FidelityMeter *meter, uint32_t id, NetTick age)
{
    return &meter->paths[id][(meter->tick - age) % PATH_TICKS];
}

/* The server runs before the clients do, so the first frame after a tick records it. */
static void record(FidelityMeter *meter)
{
    const NetTick tick = lab_next_tick(meter->lab) - 1;
    if (tick == meter->tick) {
        return;
    }
    meter->recorded = tick == meter->tick + 1 ? meter->recorded + 1 : 0;
    meter->tick = tick;
    meter->ticked = meter->lab->server_next - tick_time(1);
    for (uint32_t id = 0; id < meter->lab->config.max_players; id++) {
        const Seat *seat = lab_seat(meter->lab, (PlayerId)id);
        Footprint *print = &meter->paths[id][tick % PATH_TICKS];
        *print = (Footprint){ .present = seat->taken, .riding = seat->player.lift != 0 };
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            print->at[axis] = (float)seat->player.position.at[axis] / BLOCK;
        }
    }
}

typedef struct PathPoint {
    float distance;
    float age;  /* Ticks. */
    float move; /* Blocks in that tick. */
} PathPoint;

static PathPoint nearest_on_step(const float *at, const float *later, const float *earlier)
{
    const float move = distance_between(later, earlier);
    float along = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        along += (at[axis] - later[axis]) * (earlier[axis] - later[axis]);
    }
    /* A warp is no part of a path. */
    const bool walked = move > 0 && move < 1;
    const float part = walked ? fminf(fmaxf(along / (move * move), 0), 1) : 0;
    float point[AXIS_COUNT];
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        point[axis] = later[axis] + (earlier[axis] - later[axis]) * part;
    }
    return (PathPoint){ distance_between(at, point), part, walked ? move : 0 };
}

static PathPoint nearest_on_path(const FidelityMeter *meter, const Figure *figure)
{
    PathPoint best = { INFINITY, 0, 0 };
    float least = INFINITY;
    for (NetTick age = 0; age + 1 < PATH_TICKS && (float)age * AGE_PENALTY < least; age++) {
        PathPoint point = nearest_on_step(figure->position, footprint(meter, figure->id, age)->at,
                                          footprint(meter, figure->id, age + 1)->at);
        point.age += (float)age;
        if (point.distance + point.age * AGE_PENALTY < least) {
            least = point.distance + point.age * AGE_PENALTY;
            best = point;
        }
    }
    return best;
}

typedef struct Neighbour {
    float distance;
    uint32_t id;
} Neighbour;

static int by_distance(const void *left, const void *right)
{
    const Neighbour *a = left;
    const Neighbour *b = right;
    return a->distance != b->distance ? (a->distance < b->distance ? -1 : 1)
                                      : (int)a->id - (int)b->id;
}

static void sort_into_bands(Viewer *viewer, uint32_t own_id, const Session *session)
{
    const FidelityMeter *meter = viewer->meter;
    const float *centre = footprint(meter, own_id, viewer->one_way)->at;
    Neighbour others[MAX_PLAYERS];
    uint32_t count = 0;
    for (uint32_t id = 0; id < meter->lab->config.max_players; id++) {
        const Footprint *print = footprint(meter, id, viewer->one_way);
        if (print->present && id != own_id) {
            others[count++] = (Neighbour){ distance_between(centre, print->at), id };
        }
    }
    qsort(others, count, sizeof *others, by_distance);
    const NetTick heard = session->SESSION_SNAPSHOTS.newest;
    for (uint32_t rank = 0; rank < count; rank++) {
        Sighting *sighting = &viewer->sightings[others[rank].id];
        const Band rest = others[rank].distance <= RANGE ? BAND_IN_RANGE : BAND_COUNT;
        const Band band = rank < 16 ? BAND_NEAREST_16 : rank < 64 ? BAND_NEAREST_64 : rest;
        sighting->crossed = band != sighting->band ? meter->tick : sighting->crossed;
        sighting->band = band;
        const NetTick updated = session->SESSION_SNAPSHOTS.seen[others[rank].id];
        for (Band each = 0; each < BAND_COUNT; each++) {
            NetTick *outside = &sighting->outside[each];
            *outside = each < band || meter->recorded < PATH_TICKS ? meter->tick : *outside;
        }
        if (band < BAND_COUNT) {
            const NetTick entered = sighting->outside[band];
            const NetTick gap = heard - (updated > entered ? updated : entered);
            NetTick *longest = &viewer->group->longest_gaps[band];
            *longest = gap > *longest ? gap : *longest;
        }
    }
}

/* A player's figures: two while they fade across, and otherwise the same one each time. */
typedef struct Likenesses {
    const Figure *staying; /* The one that was there in the frame before. */
    const Figure *plainer;
    bool fading;
} Likenesses;

static Likenesses likenesses_of(const Scene *scene, const Figure *figure, Sighting *sighting)
{
    Likenesses found = { figure, figure, false };
#ifdef BLUPI_BASELINE
    (void)scene;
    (void)sighting;
#else
    for (uint32_t i = 0; i < scene->afterimage_count; i++) {
        const Figure *old = &scene->afterimages[i];
        if (old->id == figure->id) {
            found.plainer = old->faded < figure->faded ? old : figure;
            found.staying = figure->faded > sighting->faded ? found.plainer : figure;
            found.fading = true;
        }
    }
    sighting->faded = figure->faded;
#endif
    return found;
}

static void measure(const Viewer *viewer, Likenesses likenesses)
{
    const FidelityMeter *meter = viewer->meter;
    const Figure *figure = likenesses.plainer;
    const Sighting *sighting = &viewer->sightings[figure->id];
    ViewerGroup *group = viewer->group;
    if (sighting->frame + 1 == viewer->frame && sighting->warps == likenesses.staying->warps &&
        meter->tick - sighting->crossed < TICKS_PER_SECOND) {
        group->crossing_step = fmax(group->crossing_step,
                                    distance_between(sighting->at, likenesses.staying->position));
    }
    /* A rider is drawn where the lift is, which is ahead of the server on purpose. */
    if (sighting->band == BAND_COUNT || footprint(meter, figure->id, viewer->one_way)->riding ||
        (sighting->band == BAND_IN_RANGE && (viewer->frame + figure->id) % FAR_STRIDE != 0)) {
        return;
    }
    const PathPoint point = nearest_on_path(meter, figure);
    distribution_add(&group->errors[sighting->band], point.distance / ERROR_BIN);
    group->fading[sighting->band] += likenesses.fading;
    if (point.move >= LEAST_MOVE) {
        const double since_tick = (double)(meter->lab->now - meter->ticked) / (double)MILLISECOND;
        distribution_add(&group->delays[sighting->band], point.age * TICK_MS + since_tick);
    }
}

static void on_frame(Client *client, const Scene *scene)
{
    Viewer *viewer = client->spec.context;
    record(viewer->meter);
    if (viewer->meter->recorded < PATH_TICKS - 1) {
        return;
    }
    viewer->frame++;
    sort_into_bands(viewer, scene->me.id, client->session);
    for (const Figure *other = scene->others; other < scene->others + scene->other_count; other++) {
        Sighting *sighting = &viewer->sightings[other->id];
        const Likenesses likenesses = likenesses_of(scene, other, sighting);
        if (viewer->frame > 1) {
            measure(viewer, likenesses);
        }
        memcpy(sighting->at, other->position, sizeof sighting->at);
        sighting->warps = other->warps;
        sighting->frame = viewer->frame;
    }
}

FidelityMeter *fidelity_meter_create(Lab *lab)
{
    FidelityMeter *meter = memory_new(1, sizeof *meter);
    meter->lab = lab;
    return meter;
}

Client *fidelity_meter_add_viewer(FidelityMeter *meter, uint32_t group, LinkFaults faults)
{
    lab_require(meter->viewer_count < MAX_VIEWERS && group < MAX_GROUPS, "too many viewers");
    Viewer *viewer = &meter->viewers[meter->viewer_count++];
    viewer->meter = meter;
    viewer->group = &meter->groups[group];
    viewer->one_way = faults.round_trip * TICKS_PER_SECOND / 2000;
    return lab_add(meter->lab, (ClientSpec){ .roam = meter->viewer_count,
                                             .line.faults = faults,
                                             .frame_rate = TICKS_PER_SECOND,
                                             .on_frame = on_frame,
                                             .context = viewer });
}

void fidelity_meter_run(FidelityMeter *meter, int32_t seconds)
{
    for (int32_t waited = 0; meter->recorded < PATH_TICKS; waited++) {
        lab_require(waited < 60 * TICKS_PER_SECOND, "the viewers never drew every tick");
        lab_run(meter->lab, tick_time(1));
    }
    lab_run(meter->lab, seconds * SECOND);
}

Fidelity fidelity_meter_read(const FidelityMeter *meter, uint32_t group)
{
    const ViewerGroup *pooled = &meter->groups[group];
    Fidelity fidelity = { .crossing_step = pooled->crossing_step };
    for (Band band = 0; band < BAND_COUNT; band++) {
        const Distribution *delays = &pooled->delays[band];
        fidelity.bands[band] = (BandFidelity){
            .error_p99 = distribution_p99(&pooled->errors[band]) * ERROR_BIN,
            .error_worst = pooled->errors[band].worst * ERROR_BIN,
            .delay_mean = delays->count > 0 ? delays->sum / (double)delays->count : 0,
            .delay_p99 = distribution_p99(delays),
            .longest_gap = (double)pooled->longest_gaps[band] * TICK_MS,
            .fading =
                100 * (double)pooled->fading[band] / fmax((double)pooled->errors[band].count, 1),
        };
    }
    return fidelity;
}

void fidelity_meter_destroy(FidelityMeter *meter)
{
    free(meter);
}

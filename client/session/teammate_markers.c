#include "client/session/teammate_markers.h"

static float distance_squared(const Figure *a, const Figure *b)
{
    float sum = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const float gap = a->position[axis] - b->position[axis];
        sum += gap * gap;
    }
    return sum;
}

void markers_choose(Scene *scene)
{
    const Figure *centre = scene->followed ? scene->followed : &scene->me;
    float distances[MAX_MARKERS] = { 0 };
    scene->marker_count = 0;
    for (uint32_t i = 0; scene->stage->mode == MODE_COOP && i < scene->other_count; i++) {
        const float distance = distance_squared(centre, &scene->others[i]);
        if (scene->marker_count == MAX_MARKERS && distance >= distances[MAX_MARKERS - 1]) {
            continue;
        }
        scene->marker_count += scene->marker_count < MAX_MARKERS;
        uint32_t place = scene->marker_count - 1;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            distances[place] = distances[place - 1];
            scene->markers[place] = scene->markers[place - 1];
        }
        distances[place] = distance;
        scene->markers[place] = &scene->others[i];
    }
}

/* How a figure moves, learnt by watching it: of other players and ghosts we know only places. */
#pragma once
#include "client/render/coordinates.h"
#include "client/session/scene.h"

/* Speeds are in blocks a second. */
typedef struct FigureMotion {
    vec3s feet;
    vec3s velocity; /* Smoothed over a few frames, */
    vec3s trend;    /* and over many. */
} FigureMotion;

static inline vec3s figure_feet(const Figure *figure)
{
    return xyz(figure->position[AXIS_X], figure->position[AXIS_Y], figure->position[AXIS_Z]);
}

static inline bool figure_is_in_the_air(const Figure *figure)
{
    return figure->action == ACTION_JUMP || figure->action == ACTION_AIR;
}

/* Whether it stays up for long enough to choose where to come down. */
static inline bool figure_flies(const Scene *scene, const Figure *figure)
{
    const bool glides =
        figure->form == FORM_FLAT && scene->stage->world->contacts == CONTACTS_ORIGINAL;
    return figure_is_in_the_air(figure) && (FORMS[figure->form].airborne || glides);
}

/* At rest where the figure is. */
FigureMotion figure_motion_start(const Figure *figure);
void figure_motion_follow(FigureMotion *motion, const Figure *figure, float elapsed);

/* These two are on the level, and as shares of the most that the form can do: none on foot. */
vec3s figure_motion_pace(const FigureMotion *motion, const Profile *profile, Form form);
vec3s figure_motion_surge(const FigureMotion *motion, const Profile *profile, Form form);

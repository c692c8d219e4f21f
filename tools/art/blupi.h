/* Blupi's body, as a puppet. Angles are in degrees and lengths in pixels. */
#pragma once
#include "tools/art/clip.h"

typedef enum { EYES_OPEN, EYES_SHUT, EYES_HAPPY, EYES_WINCING } Eyes;
typedef enum { MOUTH_SMILE, MOUTH_LAUGH, MOUTH_GASP } Mouth;

typedef struct Limbs {
    double raise; /* The arm, outwards from where it hangs. */
    double swing; /* The arm, forwards. */
    double reach; /* The shoe, forwards. */
    double lift;  /* The shoe, upwards. */
    double point; /* The shoe, toe downwards. */
} Limbs;

/* All zero is standing at ease. */
typedef struct PuppetPose {
    double stretch; /* Share of his height gained, or lost when negative. */
    double bob;     /* The body, upwards from the shoes. */
    double hop;     /* All of him, off the ground. */
    double dive;    /* All of him, head forwards. */
    double lean, sway, twist;
    double tuft; /* Blown backwards. */
    Limbs sides[2];
    Eyes eyes;
    Mouth mouth;
} PuppetPose;

void blupi_sculpt(Model *model, const ClipMoment *moment, const PuppetPose *pose);

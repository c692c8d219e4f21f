/* Blupi's body, as a puppet. Angles are in degrees and lengths in pixels. */
#pragma once
#include "tools/art/clip.h"

typedef enum { EYES_OPEN, EYES_SHUT, EYES_HAPPY, EYES_WINCING } Eyes;
typedef enum { MOUTH_SMILE, MOUTH_LAUGH, MOUTH_GASP, MOUTH_GRIT, MOUTH_PURSED } Mouth;

typedef struct Limbs {
    double raise; /* The arm, outwards from where it hangs. */
    double swing; /* The arm, forwards. */
    double reach; /* The shoe, forwards. */
    double lift;  /* The shoe, upwards. */
    double point; /* The shoe, toe downwards. */
    /* Unless it is zero, the hand holds on here: from the middle of his body, with x outwards. */
    Vector grip;
} Limbs;

/* All zero is standing at ease. */
typedef struct PuppetPose {
    double stretch; /* Share of his height gained, or lost when negative. */
    double swell;   /* Share of his width gained. */
    double bob;     /* The body, upwards from the shoes. */
    double hop;     /* All of him, off the ground. */
    double dive;    /* All of him, head forwards. */
    double lean, sway, twist;
    double tuft; /* Blown backwards. */
    Limbs sides[2];
    Eyes eyes;
    Mouth mouth;
    bool helmet;
    bool seated; /* His legs are out of sight. */
} PuppetPose;

void blupi_sculpt(Model *model, const ClipMoment *moment, const PuppetPose *pose);
/* The same, with both sides alike. */
void blupi_sculpt_evenly(Model *model, const ClipMoment *moment, PuppetPose pose, Limbs limbs);
/* The two sides make the same movement, half a cycle apart. */
void blupi_sculpt_by_turns(Model *model, const ClipMoment *moment, PuppetPose pose,
                           Limbs (*cycle)(double));

#define MOVE(function) #function, .sculpt = (function), .framing = FRAMING_STANDING, .turns = true

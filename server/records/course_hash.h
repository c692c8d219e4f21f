/* Names a world by what the simulation reads of it, so that its best times outlive a new name, sky,
 * sign or coat of paint. Databases hold these, so what goes into one must never change. */
#pragma once
#include "shared/sim/world.h"

typedef struct CourseHash {
    char text[65]; /* BLAKE2b-256, in hexadecimal. */
} CourseHash;

CourseHash course_hash(const World *world);

/* Draws a world's objects and signs. */
#pragma once
#include "client/render/draw_list.h"

void objects_draw(DrawList *list);
/* An object's centre at the scene's instant, which is between two ticks. */
vec3s object_place(const Scene *scene, const Object *object);

/* How large each kind of object is drawn, where in its cell, and which way it faces. */
#pragma once
#include "client/render/draw_list.h"
#include "client/render/particles.h"

/* Placed and sized for a clip of the object sheet. */
Billboard object_look(const DrawList *list, ObjectKind kind, const Clip *clip, vec3s centre);
Billboard object_look_sign(const DrawList *list, vec3s centre);
bool object_look_bobs(ObjectKind kind);
/* What it leaves when it is taken or destroyed. */
Burst object_look_burst(ObjectKind kind);
/* In degrees. */
float object_look_yaw(const Moment *moment, uint32_t index);

/* Places the builder's camera, and flies it at a pace that suits what the pointer is on. */
#pragma once
#include "client/editor/workbench.h"
#include "client/render/free_camera.h"

/* Looks at someone who stands there: from behind, or higher or nearer if a wall is in the way. */
FreeCamera builder_camera_at(const World *world, vec3s feet, float yaw);
Flight builder_camera_flight(const Piloting *piloting, const Workbench *bench,
                             const FreeCamera *camera);

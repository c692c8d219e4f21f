/* Flies the builder's camera, at a pace that suits what the pointer is on. */
#pragma once
#include "client/editor/workbench.h"
#include "client/render/free_camera.h"

Flight piloting_flight(const Piloting *piloting, const Workbench *bench, const FreeCamera *camera);

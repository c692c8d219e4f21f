/* The faces of a chunk's cubes that look one way. They are drawn or left out together, and in less
 * detail when they are small on the screen: a software renderer pays by the triangle. */
#pragma once
#include "client/render/mesh.h"
#include "client/render/view.h"

typedef enum {
    DETAIL_FINE,
    DETAIL_COARSE, /* Without the shade in corners, so that many more faces merge. */
    DETAIL_COUNT,
} Detail;

/* All zero is none. */
typedef struct FaceGroup {
    Bounds bounds;
    QuadRange quads[DETAIL_COUNT];
} FaceGroup;

/* The pixels that a block's face covers at its nearest, looked straight at. 0 if all are turned
 * away or out of view.
 */
float face_group_pixels(const FaceGroup *group, Face face, const View *view);

#include "client/render/cutaway_clipping.h"

/* A plane adds one at most, and the round side could double them. */
enum { MOST_CORNERS = 2 * (4 + 2) + 2 * 2 };

/* Pieces overlap by this share, or a pixel could fall between two that have no corner in common. */
static const float OVERLAP = 0.001F;

typedef struct Polygon {
    Vertex corners[MOST_CORNERS];
    int32_t count;
} Polygon;

static void add_corner(Polygon *polygon, Vertex corner)
{
    if (polygon->count < MOST_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

/* Leaves what is inside the border, and returns the rest. */
static Polygon take_outside(Polygon *polygon, const CutawayCone *cone, CutawayBorder border)
{
    const Polygon whole = *polygon;
    Polygon outside = { .count = 0 };
    float insets[MOST_CORNERS];
    for (int32_t i = 0; i < whole.count; i++) {
        insets[i] = cutaway_cone_inset(cone, border, whole.corners[i].position);
    }
    polygon->count = 0;
    for (int32_t i = 0; i < whole.count; i++) {
        const int32_t next = (i + 1) % whole.count;
        add_corner(insets[i] > 0 ? polygon : &outside, whole.corners[i]);
        if ((insets[i] > 0) != (insets[next] > 0)) {
            const Vertex crossing = vertex_between(whole.corners[i], &whole.corners[next],
                                                   glm_percent(insets[i], insets[next], 0));
            add_corner(polygon, crossing);
            add_corner(&outside, crossing);
        }
    }
    return outside;
}

/* As a fan, whose last quad may be only a triangle. */
static void add_polygon(Mesh *mesh, Polygon polygon)
{
    Vertex *corners = polygon.corners;
    vec3s middle = xyz(0, 0, 0);
    for (int32_t i = 0; i < polygon.count; i++) {
        middle = moved(middle, corners[i].position, 1 / (float)polygon.count);
    }
    for (int32_t i = 0; i < polygon.count; i++) {
        corners[i].position = glms_vec3_lerp(middle, corners[i].position, 1 + OVERLAP);
    }
    for (int32_t i = 1; i + 1 < polygon.count; i += 2) {
        *mesh_push(mesh) = (Quad){ { corners[0], corners[i], corners[i + 1],
                                     corners[min_i32(i + 2, polygon.count - 1)] } };
    }
}

void cutaway_clip(const CutawayCone *cone, const Quad *quad, Mesh *outside)
{
    const Vertex *corners = quad->corners;
    Polygon rest = { { corners[0], corners[1], corners[2], corners[3] }, 4 };
    for (CutawayBorder border = BORDER_FLOOR; border < BORDER_END; border++) {
        add_polygon(outside, take_outside(&rest, cone, border));
    }
    Polygon beyond = take_outside(&rest, cone, BORDER_END);
    add_polygon(outside, take_outside(&beyond, cone, BORDER_ROOF));
}

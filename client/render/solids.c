#include "client/render/solids.h"

#include "client/render/atlas.h"

enum { ARC_PIECES = 32 };

Solid solid_rod(vec3s from, vec3s to, float thickness)
{
    const float length = glms_vec3_distance(from, to);
    const vec3s way = length > 0 ? glms_vec3_normalize(glms_vec3_sub(to, from)) : xyz(0, 0, 1);
    const vec3s right =
        fabsf(way.y) > 0.99F ? xyz(1, 0, 0) : glms_vec3_normalize(xyz(way.z, 0, -way.x));
    return (Solid){ glms_vec3_center(from, to), glms_vec3_scale(right, thickness),
                    glms_vec3_scale(glms_vec3_cross(way, right), thickness),
                    glms_vec3_scale(way, length + thickness) };
}

Arc arc_about(const DrawList *list, vec3s floor, float radius, float width)
{
    if (draw_list_is_side_on(list)) {
        return (Arc){ floor, xyz(1, 0, 0), xyz(0, 1, 0), radius, width, 1 };
    }
    const float yaw = list->view->pose.yaw + 180; /* It starts at the near side. */
    return (Arc){ raised(floor, 0.04F),
                  direction_from_angles(yaw + 90, 0),
                  direction_from_angles(yaw, 0),
                  radius,
                  width,
                  1 };
}

static vec3s edge_along(const Solid *solid, Cell step)
{
    const vec3s level =
        moved(glms_vec3_scale(solid->right, (float)step.x), solid->forward, (float)step.z);
    return moved(level, solid->up, (float)step.y);
}

/* Between those of the cube's sides that it is turned toward. */
static Colour sunlight_on(vec3s out)
{
    const vec3s shares = glms_vec3_mul(out, out);
    const Colour level = colour_mix(FACES[out.x > 0 ? FACE_EAST : FACE_WEST].sun,
                                    FACES[out.z > 0 ? FACE_NORTH : FACE_SOUTH].sun,
                                    shares.z / fmaxf(shares.x + shares.z, 0.001F));
    return colour_mix(level, FACES[out.y > 0 ? FACE_UP : FACE_DOWN].sun, shares.y);
}

void solid_add(const DrawList *list, Mesh *mesh, Solid solid, Paint paint)
{
    const Colour colour = paint.colour;
    for (Face face = 0; face < FACE_COUNT; face++) {
        const vec3s out = edge_along(&solid, FACES[face].out);
        const vec3s middle = moved(solid.middle, out, 0.5F);
        if (glms_vec3_dot(out, glms_vec3_sub(list->view->pose.eye, middle)) > 0) {
            const vec3s right = edge_along(&solid, FACES[face].right);
            const vec3s up = edge_along(&solid, FACES[face].up);
            paint.colour = colour_times(colour, sunlight_on(glms_vec3_normalize(out)));
            mesh_add(mesh, moved(moved(middle, right, -0.5F), up, -0.5F), right, up, paint);
        }
    }
}

Paint plain_paint(const Art *art, Colour colour)
{
    const Patch disc = atlas_disc(art, DISC_SHARP);
    const float u = (disc.left + disc.right) / 2, v = (disc.top + disc.bottom) / 2;
    return (Paint){ { u, v, u, v }, colour, 0 };
}

void solid_add_plain(const DrawList *list, Mesh *mesh, Solid solid, Colour colour)
{
    solid_add(list, mesh, solid, plain_paint(list->art, colour));
}

static vec3s arc_point(const Arc *arc, float piece, float radius)
{
    const float angle = 2 * GLM_PIf * fminf(piece / ARC_PIECES, arc->share);
    return moved(moved(arc->middle, arc->right, radius * sinf(angle)), arc->up,
                 radius * cosf(angle));
}

void arc_add(DrawList *list, Arc arc, Colour colour)
{
    const Paint paint = plain_paint(list->art, colour);
    const float inner = fmaxf(arc.radius - arc.width, 0);
    for (int32_t piece = 0; (float)piece < ARC_PIECES * fminf(arc.share, 1); piece++) {
        Vertex *corners =
            mesh_add(&list->sheer_sprites, arc.middle, arc.right, arc.up, paint)->corners;
        corners[0].position = arc_point(&arc, (float)piece, inner);
        corners[1].position = arc_point(&arc, (float)piece + 1, inner);
        corners[2].position = arc_point(&arc, (float)piece + 1, arc.radius);
        corners[3].position = arc_point(&arc, (float)piece, arc.radius);
    }
}

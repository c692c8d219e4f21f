#include "client/render/portals.h"

#include <stdlib.h>

#include "client/render/billboards.h"
#include "client/render/figure_motion_estimate.h"
#include "client/render/solids.h"
#include "client/render/world_thumbnails.h"
#include "shared/base/memory.h"

enum { ARCH_STONES = 7, STRIPS = 12, MOTES = 8, BARS = 5, FARTHEST_DETAIL = 56 /* Blocks. */ };

/* In blocks, before a gateway is scaled to its players. */
static const float HALF_WIDTH = 1.1F; /* Of the opening. */
static const float SPRING = 1.45F;    /* The height at which the arch begins. */
static const float STONE = 0.36F;
static const float DEPTH = 0.5F;
static const float MEDAL = 0.8F;
static const float MEDAL_HEIGHT = 3.5F;
static const float RING = 1.25F;

typedef enum { LOOK_OPEN, LOOK_SHORT_HANDED, LOOK_LOCKED, LOOK_MISSING, LOOK_COUNT } PortalLook;

static const struct {
    uint32_t stones, trim; /* Tints. */
    uint32_t picture, glow;
    Sprite emblem; /* SPRITE_COUNT for none. */
} LOOKS[LOOK_COUNT] = {
    [LOOK_OPEN] = { 0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0x80ECFF, SPRITE_COUNT },
    [LOOK_SHORT_HANDED] = { 0xD8B8FF, 0xFFFFFF, 0xC0A8E0, 0xE090FF, SPRITE_FRIENDS },
    [LOOK_LOCKED] = { 0x9098A8, 0x788090, 0x687088, 0, SPRITE_PADLOCK },
    [LOOK_MISSING] = { 0x80786C, 0x686058, 0, 0, SPRITE_QUESTION },
};

struct Portals {
    WorldThumbnails *gallery;
    Mesh pictures[2]; /* Opaque, and sheer. */
    /* The server counts whole seconds. This fills a ring evenly between them. */
    float counted;
    uint8_t countdown, longest_countdown;
};

/* One portal in one frame. */
typedef struct Gateway {
    DrawList *list;
    const PortalStatus *status; /* NULL if there is no campaign, or it has not said. */
    PortalLook look;
    vec3s floor;
    vec3s right, up, away; /* As seen from the camera's side of it, and to its scale. */
    float scale;
} Gateway;

Portals *portals_create(void)
{
    Portals *portals = memory_new(1, sizeof *portals);
    portals->gallery = world_thumbnails_create();
    return portals;
}

void portals_destroy(Portals *portals)
{
    if (portals) {
        world_thumbnails_destroy(portals->gallery);
        mesh_free(&portals->pictures[0]);
        mesh_free(&portals->pictures[1]);
        free(portals);
    }
}

/* Where corridors are one block high, a gateway fits in its cell. */
static float scale_of(const Scene *scene)
{
    return scene->stage->profile->height < BLOCK ? 0.335F : 1;
}

vec3s portal_label_place(const Scene *scene, uint32_t object)
{
    return raised(point_of(scene->moment.world->objects[object].route.from),
                  (MEDAL_HEIGHT + 0.7F * MEDAL) * scale_of(scene) - 0.5F);
}

static vec3s point_at(const Gateway *gateway, float x, float y, float z)
{
    return moved(moved(moved(gateway->floor, gateway->right, x), gateway->up, y), gateway->away, z);
}

/* `lean` is in radians, to the right. */
static Solid stone_at(const Gateway *gateway, vec3s at, vec3s size, float lean)
{
    const float sine = sinf(lean), cosine = cosf(lean);
    return (Solid){
        point_at(gateway, at.x, at.y, at.z),
        moved(glms_vec3_scale(gateway->right, size.x * cosine), gateway->up, -size.x * sine),
        moved(glms_vec3_scale(gateway->up, size.y * cosine), gateway->right, size.y * sine),
        glms_vec3_scale(gateway->away, size.z),
    };
}

static void add_slab(const Gateway *gateway, Solid slab, Material material, uint32_t tint)
{
    DrawList *list = gateway->list;
    solid_add(list, &list->blocks[PASS_SOLID], slab,
              (Paint){ WHOLE_PATCH, colour_of(tint), list->art->materials[material] });
}

static void add_arch(const Gateway *gateway)
{
    const uint32_t stones = LOOKS[gateway->look].stones, trim = LOOKS[gateway->look].trim;
    const Material fine = LOOKS[gateway->look].glow ? MATERIAL_GOLD : MATERIAL_MARBLE;
    const float radius = HALF_WIDTH + STONE / 2;
    for (int32_t side = -1; side <= 1; side += 2) {
        const float x = (float)side * radius;
        add_slab(gateway,
                 stone_at(gateway, xyz(x, 0.13F, 0), xyz(STONE + 0.14F, 0.26F, DEPTH + 0.16F), 0),
                 fine, trim);
        for (int32_t course = 0; course < 2; course++) {
            add_slab(gateway,
                     stone_at(gateway, xyz(x, 0.52F + 0.52F * (float)course, 0),
                              xyz(STONE, 0.52F, DEPTH), 0),
                     MATERIAL_MARBLE, stones);
        }
        add_slab(gateway,
                 stone_at(gateway, xyz(x, SPRING - 0.06F, 0),
                          xyz(STONE + 0.12F, 0.18F, DEPTH + 0.14F), 0),
                 fine, trim);
    }
    for (int32_t i = 0; i < ARCH_STONES; i++) {
        const float lean = GLM_PIf * (((float)i + 0.5F) / ARCH_STONES - 0.5F);
        const bool key = i == ARCH_STONES / 2;
        const float proud = key ? 0.16F : 0.04F * (float)(i % 2);
        const vec3s at = xyz(radius * sinf(lean), SPRING + radius * cosf(lean), 0);
        add_slab(gateway, stone_at(gateway, at, xyz(0.64F, STONE + proud, DEPTH + proud), lean),
                 key ? fine : MATERIAL_MARBLE, key ? trim : stones);
    }
}

/* The picture gives way to a player who is behind it. */
static float opacity_of(const Gateway *gateway)
{
    const DrawList *list = gateway->list;
    if (!list->subject || draw_list_is_side_on(list)) {
        return 1;
    }
    const vec3s eye = list->view->pose.eye;
    const vec3s line = glms_vec3_sub(raised(figure_feet(list->subject), 0.7F), eye);
    const float to_plane = glms_vec3_dot(glms_vec3_sub(gateway->floor, eye), gateway->away);
    const float beyond = glms_vec3_dot(line, gateway->away) - to_plane;
    if (beyond <= 0) {
        return 1;
    }
    const vec3s crossing = moved(eye, line, to_plane / (to_plane + beyond));
    const float miss =
        glms_vec3_distance(crossing, point_at(gateway, 0, SPRING, 0)) / gateway->scale;
    return glm_clamp(fmaxf(miss - 1.6F, 1 - 4 * beyond), 0.25F, 1);
}

/* In upright strips, whose tops follow the arch. The view drifts, as if through a window. */
static void add_picture(const Gateway *gateway, Mesh meshes[2], Patch patch)
{
    const float height = SPRING + HALF_WIDTH + 0.05F;
    const float drift = LOOKS[gateway->look].glow ? 0.05F * wave(gateway->list->time, 0.09) : 0;
    const Colour colour =
        colour_faded(colour_of(LOOKS[gateway->look].picture), opacity_of(gateway));
    for (int32_t strip = 0; strip < STRIPS; strip++) {
        Quad *quad = mesh_add(&meshes[colour.a < UINT8_MAX], gateway->floor, gateway->right,
                              gateway->up, (Paint){ patch, colour, 0 });
        for (int32_t i = 0; i < 4; i++) {
            const float angle = GLM_PIf * (float)(strip + (i == 1 || i == 2)) / STRIPS;
            const float x = -(HALF_WIDTH + 0.05F) * cosf(angle);
            const float y = i < 2 ? 0 : SPRING + (height - SPRING) * sinf(angle);
            quad->corners[i].position = point_at(gateway, x, y, 0);
            quad->corners[i].u = glm_lerp(patch.left, patch.right, 0.5F + drift + x / height);
            quad->corners[i].v = glm_lerp(patch.bottom, patch.top, y / height);
        }
    }
}

/* Light spills from round the picture, and motes rise before it. */
static void add_glow(const Gateway *gateway)
{
    DrawList *list = gateway->list;
    const Colour glow = colour_of(LOOKS[gateway->look].glow);
    const float width = 0.3F + 0.06F * wave(list->time, 0.5);
    for (int32_t piece = -1; piece <= STRIPS; piece++) {
        Quad *quad = mesh_add(&list->sheer_sprites, gateway->floor, gateway->right, gateway->up,
                              plain_paint(list->art, glow));
        for (int32_t i = 0; i < 4; i++) {
            const int32_t step = piece + (i == 1 || i == 2);
            const float angle = GLM_PIf * (float)clamp_i32(step, 0, STRIPS) / STRIPS;
            const float radius = HALF_WIDTH + (i < 2 ? -width : 0.02F);
            const float y = step < 0 || step > STRIPS ? 0 : SPRING + radius * sinf(angle);
            quad->corners[i].position = point_at(gateway, -radius * cosf(angle), y, -0.04F);
            quad->corners[i].colour.a = i < 2 ? 0 : 220;
        }
    }
    for (int32_t i = 0; i < MOTES; i++) {
        const float done = (float)fmod(list->time / 2.5 + 0.382 * i, 1);
        const float x = HALF_WIDTH * (1.7F * (float)i / (MOTES - 1) - 0.85F);
        Billboard mote = billboard_of(list, list->art->sprites[SPRITE_SPARKLE], 0,
                                      point_at(gateway, x, 2.1F * done, -0.15F),
                                      0.45F * gateway->scale * sinf(GLM_PIf * done));
        mote.sheer = true;
        billboards_add(list, mote);
    }
}

static void add_bars(const Gateway *gateway)
{
    for (int32_t bar = 0; bar < BARS; bar++) {
        const float x = 2 * HALF_WIDTH * ((float)(bar + 1) / (BARS + 1) - 0.5F);
        const float top = SPRING + sqrtf(HALF_WIDTH * HALF_WIDTH - x * x) + 0.1F;
        add_slab(gateway, stone_at(gateway, xyz(x, top / 2, 0), xyz(0.08F, top, 0.14F), 0),
                 MATERIAL_MARBLE, 0x586070);
    }
}

static void add_boards(const Gateway *gateway)
{
    for (int32_t board = 0; board < 4; board++) {
        const vec3s at = xyz(0, 0.4F + 0.55F * (float)board, 0);
        add_slab(gateway,
                 stone_at(gateway, at, xyz(2.35F, 0.34F, 0.1F + 0.02F * (float)board),
                          board % 2 ? 0.13F : -0.1F),
                 MATERIAL_WOOD, 0xC8B8A8);
    }
}

static void add_emblem(const Gateway *gateway, const Clip *clip, vec3s place, float size,
                       Colour colour)
{
    DrawList *list = gateway->list;
    Billboard emblem = billboard_of(list, clip, 0, place, size * gateway->scale);
    emblem.colour = colour;
    emblem.sheer = colour.a < UINT8_MAX;
    /* Side-on, they may be where a ceiling is. */
    emblem.pull = draw_list_is_side_on(list) && place.y > point_at(gateway, 0, 2, 0).y ? 1.2F : 0;
    billboards_add(list, emblem);
}

/* One that is still to be won is a shadow of itself. */
static void add_medals(const Gateway *gateway)
{
    const PortalStatus *status = gateway->status;
    const float size =
        gateway->scale < 1 ? 1.4F * MEDAL : MEDAL; /* Small ones must still be read. */
    float aside = (1 - (float)medals_count(status->offered)) / 2;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (status->offered >> medal & 1) {
            const bool won = status->medals >> medal & 1;
            const float bob =
                won ? 0.04F * wave(gateway->list->time + 0.3 * (double)medal, 0.5) : 0;
            add_emblem(gateway, gateway->list->art->medals[medal],
                       moved(point_at(gateway, 0, MEDAL_HEIGHT + bob, 0),
                             gateway->list->view->right, 0.85F * size * gateway->scale * aside++),
                       won ? size : 0.85F * size,
                       won ? WHITE : colour_faded(colour_of(0x606888), 0.75F));
        }
    }
}

/* A segment for each of the team is lit as they come, and then the countdown sweeps the inside. */
static void add_ring(const Gateway *gateway, const Portals *portals, vec3s floor)
{
    DrawList *list = gateway->list;
    const Colour glow = colour_of(LOOKS[gateway->look].glow);
    const bool side_on = draw_list_is_side_on(list);
    const float width = side_on ? 0.24F * gateway->scale : 0.14F;
    Arc ring = side_on
                   ? arc_about(list, moved(point_at(gateway, 0, SPRING, 0), xyz(0, 0, 1), -0.72F),
                               1.75F * gateway->scale, width)
                   : arc_about(list, floor, RING, width);
    const CampaignStatus *campaign = list->scene->campaign;
    const ptrdiff_t place = gateway->status ? gateway->status - campaign->portals : 0;
    const uint16_t ready = gateway->status ? campaign->gathering.ready[place] : 0;
    if (!side_on || ready > 0) {
        arc_add(list, ring, colour_faded(glow, 0.6F));
    }
    if (ready == 0) {
        return;
    }
    ring.share = (float)ready / (float)max_i32(campaign->gathering.team, gateway->status->players);
    arc_add(list, ring, colour_of(0xFFD820));
    if (campaign->gathering.countdown > 0 && campaign->gathering.portal == place) {
        ring.share = portals->counted / (float)portals->longest_countdown;
        ring.radius -= side_on ? 0 : width;
        ring.width = side_on ? width : ring.radius;
        arc_add(list, ring, colour_faded(WHITE, side_on ? 1 : 0.6F));
    }
}

static void follow_countdown(Portals *portals, const DrawList *list)
{
    const CampaignStatus *campaign = list->scene->campaign;
    const uint8_t left = campaign ? campaign->gathering.countdown : 0;
    if (left > portals->countdown || left + 1 < portals->countdown) {
        portals->longest_countdown = left;
        portals->counted = 0;
    }
    portals->countdown = left;
    const float whole = (float)(portals->longest_countdown - left);
    portals->counted = glm_clamp(portals->counted + list->elapsed, whole, whole + 1);
}

static const PortalStatus *status_of(const CampaignStatus *campaign, uint32_t object)
{
    for (uint32_t i = 0; campaign && i < campaign->portal_count; i++) {
        if (campaign->portals[i].object == object) {
            return &campaign->portals[i];
        }
    }
    return NULL;
}

static PortalLook look_of(const CampaignStatus *campaign, const PortalStatus *status)
{
    if (!status) {
        return LOOK_OPEN;
    }
    if (status->state != PORTAL_OPEN) {
        return status->state == PORTAL_LOCKED ? LOOK_LOCKED : LOOK_MISSING;
    }
    return status->players > max_i32(campaign->gathering.team, 1) ? LOOK_SHORT_HANDED : LOOK_OPEN;
}

static Gateway gateway_of(DrawList *list, uint32_t index, vec3s floor)
{
    const Scene *scene = list->scene;
    const bool side_on = draw_list_is_side_on(list);
    float yaw = side_on ? 0 : (float)scene->moment.world->objects[index].yaw / DEGREE;
    if (glms_vec3_dot(glms_vec3_sub(floor, list->view->pose.eye), direction_from_angles(yaw, 0)) <
        0) {
        yaw += 180;
    }
    const float scale = scale_of(scene);
    const PortalStatus *status = status_of(scene->campaign, index);
    return (Gateway){
        .list = list,
        .status = status,
        .look = look_of(scene->campaign, status),
        .floor = moved(floor, xyz(0, 0, 1), side_on ? 0.2F : 0), /* Players pass in front. */
        .right = glms_vec3_scale(direction_from_angles(yaw + 90, 0), scale),
        .up = xyz(0, scale, 0),
        .away = glms_vec3_scale(direction_from_angles(yaw, 0), side_on ? 0.25F : scale),
        .scale = scale,
    };
}

static PictureSubject subject_of(const World *hub, uint32_t index, const PortalStatus *status)
{
    if (status) {
        return (PictureSubject){ status->key, status->sky, status->backdrop };
    }
    const Portal *portal = world_portal(hub, index);
    return (PictureSubject){ portal ? portal->leads : "", hub->sky, hub->backdrop };
}

static void draw_portal(Portals *portals, DrawList *list, uint32_t index, vec3s floor,
                        bool pictured)
{
    const Gateway gateway = gateway_of(list, index, floor);
    add_arch(&gateway);
    if (gateway.look == LOOK_MISSING) {
        add_boards(&gateway);
    } else if (pictured) {
        add_picture(&gateway, portals->pictures,
                    world_thumbnails_find(portals->gallery, subject_of(list->scene->moment.world,
                                                                       index, gateway.status)));
    }
    if (glms_vec3_distance(floor, list->view->pose.eye) > FARTHEST_DETAIL) {
        return;
    }
    if (gateway.look == LOOK_LOCKED) {
        add_bars(&gateway);
    } else if (gateway.look != LOOK_MISSING) {
        add_glow(&gateway);
        add_ring(&gateway, portals, floor);
    }
    if (LOOKS[gateway.look].emblem != SPRITE_COUNT) {
        add_emblem(&gateway, list->art->sprites[LOOKS[gateway.look].emblem],
                   point_at(&gateway, 0, SPRING, -0.2F), 1.15F, WHITE);
    } else if (gateway.status && gateway.status->players > 1) {
        add_emblem(&gateway, list->art->sprites[SPRITE_FRIENDS],
                   point_at(&gateway, 0, SPRING + HALF_WIDTH + 0.1F, -0.4F), 0.7F, WHITE);
    }
    if (gateway.status && gateway.look != LOOK_MISSING) {
        add_medals(&gateway);
    }
}

void portals_draw(Portals *portals, DrawList *list)
{
    const World *world = list->scene->moment.world;
    portals->pictures[0].count = portals->pictures[1].count = 0;
    if (world->kind_counts[OBJECT_PORTAL] == 0) {
        return;
    }
    follow_countdown(portals, list);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const vec3s floor = raised(point_of(world->objects[i].route.from), -0.5F);
        if (world->objects[i].kind == OBJECT_PORTAL &&
            view_sees(list->view, raised(floor, 2), 2.5F)) {
            draw_portal(portals, list, i, floor, ++seen <= GALLERY_PICTURES);
        }
    }
}

void portals_draw_pictures(Portals *portals, Gpu *gpu, bool sheer)
{
    world_thumbnails_draw(portals->gallery, gpu, &portals->pictures[sheer]);
}

#include "client/editor/check_report.h"

#include <stdio.h>

enum { ROUTE_COLOUR = 0xFFC020, MISS_COLOUR = 0xF03830, LOOSE_END_COLOUR = 0xF09010 };

void check_report_add_miss(CheckReport *report, const SolverTarget *miss)
{
    if (report->finding_count == MAX_FINDINGS) {
        return;
    }
    Finding *finding = &report->findings[report->finding_count++];
    const Vec3 centre = vec3_add(miss->place, vec3_of(0, HALF_BLOCK, 0));
    const Cell cell = cell_at(centre);
    *finding =
        (Finding){ .missed = true, .has_place = true, .place = centre, .nearest = miss->place };
    char fate[96] = "was not reached.";
    if (miss->distance < CONTACT_RADIUS) {
        snprintf(fate, sizeof fate, "can be touched, but no way led on from there.");
    } else if (miss->distance < INT32_MAX) {
        snprintf(fate, sizeof fate, "was not reached: Blupi came within %.1f blocks.",
                 (double)miss->distance / BLOCK);
        finding->nearest = miss->feet;
    }
    snprintf(finding->text, sizeof finding->text, "The %s at %d %d %d %s", miss->name, cell.x,
             cell.y, cell.z, fate);
}

void check_report_add_loose_ends(CheckReport *report, const Warnings *warnings)
{
    for (uint32_t i = 0; i < warnings->count && report->finding_count < MAX_FINDINGS; i++) {
        Finding *finding = &report->findings[report->finding_count++];
        *finding = (Finding){ .has_place = warnings->placed[i] };
        if (finding->has_place) {
            finding->place = cell_centre(warnings->places[i]);
        }
        snprintf(finding->text, sizeof finding->text, "%s", warnings->items[i]);
    }
}

/* What may no longer be true is drawn in grey. */
static Colour ink_of(const CheckReport *report, uint32_t rgb)
{
    return colour_mix(colour_of(rgb), colour_of(0x9098A8), report->stale ? 0.75F : 0);
}

void check_report_show(const CheckReport *report, Overlay *overlay)
{
    overlay->trail = report->route;
    overlay->trail_count = report->route ? (uint32_t)report->ticks + 1 : 0;
    overlay->trail_colour = ink_of(report, ROUTE_COLOUR);
    for (uint32_t i = 0; i < report->finding_count; i++) {
        const Finding *finding = &report->findings[i];
        const Colour ink = ink_of(report, finding->missed ? MISS_COLOUR : LOOSE_END_COLOUR);
        const vec3s place = point_of(finding->place);
        const vec3s nearest = raised(point_of(finding->nearest), 0.5F);
        if (finding->has_place) {
            overlay_add_pin(overlay, (Pin){ PIN_ALERT, place, ink });
        }
        if (finding->missed && glms_vec3_distance(nearest, place) > 0.1F) {
            overlay_add_tether(overlay, (Tether){ TETHER_ROUTE, nearest, place, ink });
        }
    }
}

#include "client/ui/net_graph.h"

#include <string.h>

#include "client/ui/theme.h"

enum { WIDTH = 330, ROW = 30, BAR = 2, TOP = 124, PADDING = 10 };

static const struct {
    const char *label, *unit;
    int32_t decimals;
    float full; /* The least that the chart's height stands for. */
    float bad;
} GAUGES[GAUGE_COUNT] = {
    [GAUGE_PING] = { "Ping", "ms", 0, 100, 200 },
    [GAUGE_LOSS] = { "Loss", "%", 0, 20, 1 },
    [GAUGE_LEAD] = { "Lead", "ticks", 0, 8, 13 },
    [GAUGE_CORRECTIONS] = { "Corrections", "/s", 0, 6, 1 },
    [GAUGE_WORLD_CORRECTIONS] = { "World fixes", "/s", 0, 30,
                                  INFINITY }, /* Team-mates cause them. */
    [GAUGE_RECEIVED] = { "In", "kB/s", 1, 8, 40 },
    [GAUGE_SENT] = { "Out", "kB/s", 1, 8, 40 },
};

void net_graph_update(NetGraph *graph, Nanos now, SessionStats stats, Traffic traffic)
{
    if (now - graph->time < SECOND / 2) {
        return;
    }
    const float seconds = (float)(now - graph->time) / (float)SECOND;
    const float lost = (float)(stats.lost - graph->stats.lost);
    const float due = lost + (float)(stats.snapshots - graph->stats.snapshots);
    const float values[GAUGE_COUNT] = {
        [GAUGE_PING] = (float)stats.ping,
        [GAUGE_LOSS] = 100 * lost / fmaxf(due, 1),
        [GAUGE_LEAD] = (float)stats.lead,
        [GAUGE_CORRECTIONS] = (float)(stats.corrections - graph->stats.corrections) / seconds,
        [GAUGE_WORLD_CORRECTIONS] =
            (float)(stats.world_corrections - graph->stats.world_corrections) / seconds,
        [GAUGE_RECEIVED] = (float)(traffic.received - graph->traffic.received) / 1000 / seconds,
        [GAUGE_SENT] = (float)(traffic.sent - graph->traffic.sent) / 1000 / seconds,
    };
    for (Gauge gauge = 0; graph->time != 0 && gauge < GAUGE_COUNT; gauge++) {
        float *samples = graph->samples[gauge];
        memmove(samples, samples + 1, (NET_GRAPH_SAMPLES - 1) * sizeof *samples);
        samples[NET_GRAPH_SAMPLES - 1] = values[gauge];
    }
    graph->time = now;
    graph->stats = stats;
    graph->traffic = traffic;
}

static void draw_chart(Canvas *canvas, Gauge gauge, const float *samples, vec2s foot)
{
    float full = GAUGES[gauge].full;
    for (int32_t i = 0; i < NET_GRAPH_SAMPLES; i++) {
        full = fmaxf(full, samples[i]);
    }
    for (int32_t i = 0; i < NET_GRAPH_SAMPLES; i++) {
        const float height = 1 + (ROW - 8) * fmaxf(samples[i], 0) / full;
        const bool bad = samples[i] >= GAUGES[gauge].bad || samples[i] < 0;
        canvas_panel(canvas, (Rect){ foot.x + (float)(BAR * i), foot.y - height, BAR, height }, 0,
                     bad ? ALARM : GO_GREEN);
    }
}

void net_graph_draw(const NetGraph *graph, Canvas *canvas)
{
    const Rect box = { canvas->width - MARGIN - WIDTH, TOP, WIDTH, GAUGE_COUNT * ROW + PADDING };
    const float chart = box.x + WIDTH - PADDING - BAR * NET_GRAPH_SAMPLES;
    canvas_panel(canvas, box, CORNER, PANEL_COLOUR);
    for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++) {
        const float *samples = graph->samples[gauge];
        const float y = box.y + PADDING / 2.0F + ROW * ((float)gauge + 0.5F);
        const Phrase value = phrase("%.*f %s", GAUGES[gauge].decimals,
                                    (double)samples[NET_GRAPH_SAMPLES - 1], GAUGES[gauge].unit);
        canvas_text(canvas, box.x + PADDING, y, (TextStyle){ TEXT_SMALL, MUTED, ALIGN_LEFT },
                    GAUGES[gauge].label);
        canvas_text(canvas, chart - PADDING, y, (TextStyle){ TEXT_SMALL, WHITE, ALIGN_RIGHT },
                    value.text);
        draw_chart(canvas, gauge, samples, xy(chart, y + ROW / 2.0F - 4));
    }
}

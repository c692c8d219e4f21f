/* What team-mates show one another without words: emotes and pings. */
#pragma once
#include "client/render/draw_list.h"

/* A bubble beside the head, in the player's `colour`, if they have an emote. */
void gestures_draw_emote(DrawList *list, const Figure *figure, Colour colour);
void gestures_draw_pings(DrawList *list);

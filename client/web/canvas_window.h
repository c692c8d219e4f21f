/* The window in a browser is a canvas, which the page lays out. See client/app/window.h. */
#pragma once

/* Call before each frame. SDL notices only when the browser's own window changes size. */
void canvas_window_follow_page(void);

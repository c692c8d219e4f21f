/* Every case, one after another: two Chromiums at once would starve each other. */
import './storage.mjs';
import './desktop.mjs';
import './controls.mjs';
import './phone.mjs';
import './static_site.mjs';
import './build.mjs';
import './faults.mjs';
import './proxy.mjs';

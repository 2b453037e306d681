// One process, so that all tests share one browser.

import './playing.js';
import './touch.js';
import './storage.js';
import './files.js';
import './page.js';
import './challenges.js';
import './listening.js';
import './phone.js';

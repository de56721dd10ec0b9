// The playground in Chromium. These share one process, so the site is built and the browser started once.

import './browser/first-visit.js';
import './browser/every-example.js';
import './browser/source.js';
import './browser/form.js';
import './browser/keeping.js';
import './browser/downloads.js';
import './browser/running.js';
import './browser/access.js';

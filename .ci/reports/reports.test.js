// One process for all, so that the browser starts once.
import "./page.checks.js";
import "./search.checks.js";
import "./keys.checks.js";
import "./trace.checks.js";
import "./inspector.checks.js";
import "./lifetime.checks.js";
import "./diagram.checks.js";

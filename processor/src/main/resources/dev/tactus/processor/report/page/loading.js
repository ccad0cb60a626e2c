import { showDetails } from "./details.js";
import { byId, counted } from "./dom.js";
import { drawOverview } from "./overview.js";
import { selection } from "./selection.js";
import { costOf, showTimes } from "./times.js";
import { BadTrace, readTrace } from "./trace.js";

/** The name of the file whose times are on the page. */
let loaded;

export async function loadTrace(file) {
  try {
    const { frames, times } = readTrace(await file.text());
    loaded = file.name;
    drawTimes(times);
    announce(`Times from ${file.name}: ${counted(frames, "frame")}.`, false);
  } catch (error) {
    const cause = error instanceof BadTrace ? error.message : "It cannot be read.";
    const shown = loaded ? `The times shown are still those of ${loaded}.` : "No times are shown.";
    announce(`${file.name} was not loaded. ${cause} ${shown}`, true);
  }
}

export function clearTrace() {
  loaded = undefined;
  drawTimes(new Map());
  byId("notice").hidden = true;
  byId("load").focus();
}

function drawTimes(times) {
  showTimes(times);
  const isTimed = [...times.keys()].some((member) => costOf(member) > 0);
  drawOverview(isTimed ? costOf : undefined);
  if (selection()) {
    showDetails(selection());
  }
}

function announce(text, isRefusal) {
  byId("notice").hidden = false;
  byId("notice").classList.toggle("refused", isRefusal);
  byId("notice").role = isRefusal ? "alert" : "status";
  byId("message").textContent = text;
  byId("clear").textContent = loaded ? "Clear times" : "Close";
}

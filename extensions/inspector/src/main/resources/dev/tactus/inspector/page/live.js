import { showChart, startChart } from "./chart.js";
import { stayConnected } from "./connection.js";
import { showControls, startControls } from "./controls.js";
import { showFrame, startFrame } from "./frame.js";
import { game, KEPT_FRAMES } from "./game.js";
import { showHang } from "./hang.js";
import { addNodes, takeRows } from "./nodes.js";
import { showPanel, startPanel } from "./panel.js";
import { members } from "./plan.js";
import { showRankings, startRankings } from "./rankings.js";
import { showRows } from "./rows.js";
import { showSchedule } from "./schedule.js";
import { showSidebar } from "./sidebar.js";

/** The views to draw again. Events may come faster than a busy browser paints. */
const stale = new Set();

function refresh(...views) {
  if (stale.size === 0) {
    requestAnimationFrame(() => {
      const due = [...stale];
      stale.clear();
      for (const view of game.status ? due : []) {
        view();
      }
    });
  }
  for (const view of views) {
    stale.add(view);
  }
}

const ALL_VIEWS = [showControls, showChart, showFrame, showRows, showRankings, showSidebar, showPanel, showHang];

/** What the rows must show at once. While frames are recorded, the counts can wait for the next figures. */
function marksOf({ held, off, failed, next, stopped, frozen, waiting, dropped, states, budget }) {
  const counts = (stopped || frozen) && [waiting, dropped];
  return JSON.stringify([held, off, failed, next, stopped, frozen, states, budget, counts]);
}

const handlers = {
  connected(isConnected) {
    // A new stream sends all the kept frames again.
    Object.assign(game, { isConnected, hang: null }, isConnected && { frames: [] });
    document.body.classList.toggle("offline", !isConnected);
    refresh(...ALL_VIEWS);
  },
  nodes(nodes) {
    addNodes(nodes);
    refresh(showRows);
  },
  frames(frames) {
    game.frames = [...game.frames, ...frames].slice(-KEPT_FRAMES);
    refresh(showChart, showFrame);
  },
  rows(rows) {
    takeRows(rows);
    refresh(showRows, showRankings, showPanel);
  },
  status(status) {
    const before = game.status;
    game.status = status;
    const hasSameMarks = before && marksOf(before) === marksOf(status);
    refresh(...(hasSameMarks ? [showControls, showSidebar] : ALL_VIEWS));
  },
  hang(hang) {
    game.hang = hang;
    refresh(showHang, showControls, showRows);
  },
};

/** Draws the schedule's page, and keeps it up to date with a running dispatcher. */
export function bringToLife({ id, name }) {
  Object.assign(game, { id, name });
  document.body.classList.remove("waiting");
  // The build's badge says how a toggle starts, which would read as how it stands.
  for (const { toggle, badges } of members.values()) {
    Object.assign(badges?.find(({ text }) => text === `toggle ${toggle}`) ?? {}, { text: "toggle" });
  }
  startPanel();
  showSchedule();
  startControls();
  startChart();
  startFrame();
  startRankings();
  stayConnected(handlers);
}

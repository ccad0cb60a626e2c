import { byId } from "./dom.js";
import { clearTrace, loadTrace } from "./loading.js";
import { drawOverview } from "./overview.js";
import { showSchedule } from "./schedule.js";

byId("legend").open = matchMedia("(min-width: 801px) and (min-height: 501px)").matches;
showSchedule();
drawOverview();

byId("clear").addEventListener("click", clearTrace);
byId("load").addEventListener("click", () => byId("trace").click());
byId("trace").addEventListener("change", async ({ target }) => {
  if (target.files.length > 0) {
    await loadTrace(target.files[0]);
    target.value = "";
  }
});

// The assistant's cards on the Talk page.
import { byId } from "../talk/dom.js";
import { fetchFragment, keepFresh } from "./live.js";
import { showWork, startWork, work } from "./work.js";

const hurry = keepFresh(async () => {
  const fresh = await fetchFragment(`${work.dataset.source}?version=${work.dataset.version}`);
  if (!fresh) return;
  const scroller = byId("conversation");
  const height = work.offsetHeight;
  showWork(fresh.getElementById("work"));
  scroller.scrollTop += Math.max(0, work.offsetHeight - height); // or they would cover the last words
});
startWork(hurry);

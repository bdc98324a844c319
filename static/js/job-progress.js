// <job-progress src data-then> shows the HTML at src every second. When that has no content, the work is over and it goes on to data-then.
import { define } from "./ui/dom.js";

const EVERY_MS = 1000;
const NO_CONTENT = 204;

define("job-progress", async (part) => {
  while (part.isConnected) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    const answer = await fetch(part.getAttribute("src") ?? "").catch(() => null);
    if (answer?.status === NO_CONTENT) return location.assign(part.dataset.then ?? "");
    if (answer?.ok && !answer.redirected) part.innerHTML = await answer.text();
  }
});

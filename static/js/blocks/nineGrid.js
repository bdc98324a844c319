// <prize-grid data-task> runs a light around its cells while the server decides, then slows onto the result.
import { define, find } from "../ui/dom.js";
import { player } from "../visit/play.js";
import { isStill, pause } from "./game.js";

const STEP_MS = 70;

define("prize-grid", (grid) => {
  const cells = [...grid.querySelectorAll("div")];
  let lit = -1;
  let running = 0;
  const light = (/** @type {number} */ at) => {
    lit = at % cells.length;
    for (const [i, cell] of cells.entries()) cell.toggleAttribute("data-lit", i === lit);
  };
  const cellOf = (/** @type {string} */ prize) => cells.findIndex((cell) => cell.dataset.prize === prize);

  const play = player(grid.dataset.task ?? "", {
    begin() {
      if (!isStill()) running = setInterval(() => light(lit + 1), STEP_MS);
    },
    async end(face) {
      clearInterval(running);
      const target = face ? [cellOf(face.prize), cellOf("*")].find((at) => at >= 0) : undefined;
      if (target === undefined || isStill()) return light(target ?? -1);
      for (let left = 3 * cells.length + target - lit; left > 0; left--) {
        light(lit + 1);
        await pause(STEP_MS + 500 / left);
      }
    },
  });
  find(grid, "button", HTMLButtonElement).addEventListener("click", play);
});

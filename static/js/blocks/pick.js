// <pick-game data-task> shakes the cover that was picked, and opens it on the result. Each kind's CSS draws the covers.
import { define, find, on } from "../ui/dom.js";
import { isPlaying, player } from "../visit/play.js";
import { pause, showFace } from "./game.js";

define("pick-game", (game) => {
  /** @type {HTMLElement} */
  let picked = find(game, "button", HTMLButtonElement);
  const reset = () => {
    for (const cover of game.querySelectorAll("button")) delete cover.dataset.state;
  };
  const play = player(game.dataset.task ?? "", {
    begin() {
      picked.dataset.state = "shaking";
    },
    async end(face) {
      if (!face) return reset();
      showFace(picked, face);
      await pause(600);
      picked.dataset.state = "open";
      await pause(1200);
    },
    reset,
  });
  on(game, "click", "button", (cover) => {
    if (isPlaying()) return;
    picked = cover;
    play();
  });
});

// <slot-machine data-task> spins three reels, which line up only on a prize.
import { define, find } from "../ui/dom.js";
import { player } from "../visit/play.js";
import { pause } from "./game.js";

define("slot-machine", (machine) => {
  const reels = [...machine.querySelectorAll("div")].filter((each) => each.matches(".reel"));
  const symbols = [...reels[0].querySelectorAll("img")].map((symbol) => symbol.dataset.prize);

  const play = player(machine.dataset.task ?? "", {
    begin() {
      for (const reel of reels) reel.toggleAttribute("data-spinning", true);
    },
    async end(face) {
      const won = face?.prize ? symbols.indexOf(face.prize) : -1;
      // The first two reels of a miss differ, so that it is never dressed up as a near win.
      const first = Math.floor(Math.random() * symbols.length);
      for (const [i, reel] of reels.entries()) {
        if (face) await pause(550);
        reel.style.setProperty("--at", String(won >= 0 ? won : (first + i) % symbols.length));
        reel.removeAttribute("data-spinning");
      }
      if (face) await pause(800);
    },
  });
  find(machine, "button", HTMLButtonElement).addEventListener("click", play);
});

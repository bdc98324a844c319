// <prize-wheel data-task> turns while the server decides, then eases onto the slice that it chose.
import { define, find } from "../ui/dom.js";
import { player } from "../visit/play.js";

const TURN_MS = 420;
const SLOWING_TURNS = 3;
// This curve starts at three times its average speed, which lets it take over from the steady turn without a jolt.
const SLOWING = "cubic-bezier(0.333, 1, 0.667, 1)";
const REST_MS = 450;

define("prize-wheel", (wheel) => {
  const disc = find(wheel, ".wheel-disc", HTMLElement);
  const slices = [...disc.querySelectorAll("li")];
  const width = 360 / slices.length;
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const angle = () => Number.parseFloat(getComputedStyle(disc).rotate) || 0;

  /** @param {string} prize */
  const restingAngle = (prize) => {
    const own = slices.filter((slice) => slice.dataset.prize === prize);
    const choices = own.length > 0 ? own : slices.filter((slice) => slice.dataset.prize === "*");
    const slice = choices[Math.floor(Math.random() * choices.length)];
    // A prize that was added after the page loaded has no slice, so the pointer rests on a line.
    return slice ? -(slices.indexOf(slice) + (Math.random() - 0.5) * 0.5) * width : width / 2;
  };

  const play = player(wheel.dataset.task ?? "", {
    begin() {
      wheel.ariaBusy = "true";
      if (still.matches) return;
      const from = angle();
      disc.animate({ rotate: [`${from}deg`, `${from + 360}deg`] }, { duration: TURN_MS, iterations: Infinity });
    },
    async end(face) {
      const prize = face?.prize ?? null;
      const from = angle();
      // A refused play rests on a line, where it cannot be taken for a win.
      const target = prize === null ? width / 2 : restingAngle(prize);
      const distance = ((((target - from) % 360) + 360) % 360) + (prize === null ? 0 : SLOWING_TURNS * 360);
      for (const turning of disc.getAnimations()) turning.cancel();
      disc.style.rotate = `${target}deg`;
      if (!still.matches) {
        const timing = { duration: (3 * distance * TURN_MS) / 360, endDelay: prize === null ? 0 : REST_MS };
        const turn = { rotate: [`${from}deg`, `${from + distance}deg`] };
        await disc.animate(turn, { ...timing, easing: SLOWING }).finished;
      }
      wheel.ariaBusy = "false";
    },
  });
  find(wheel, "button", HTMLButtonElement).addEventListener("click", play);
});

// <scratch-card data-task> plays at the first stroke, and drops its foil once enough is rubbed away.
import { define, find } from "../ui/dom.js";
import { isPlaying, player } from "../visit/play.js";
import { pause, showFace } from "./game.js";

const BRUSH = 70;
/** The length of stroke, in the canvas's pixels, that clears the card. */
const ENOUGH = 1500;
/** A card that is left half done clears itself, or it would hold up the page's other plays. */
const IDLE_MS = 4000;

define("scratch-card", (card) => {
  const canvas = find(card, "canvas", HTMLCanvasElement);
  const foil = canvas.getContext("2d");
  if (!foil) return;
  let rubbed = 0;
  let idle = 0;
  let clear = () => {};
  let cleared = Promise.resolve();
  /** @type {[number, number] | null} */
  let last = null;

  const reset = () => {
    const sheen = foil.createLinearGradient(0, 0, canvas.width, canvas.height);
    for (const [i, color] of ["#c3c7d1", "#eef0f5", "#b9bec9", "#e4e7ee"].entries()) sheen.addColorStop(i / 3, color);
    Object.assign(foil, { globalCompositeOperation: "source-over", fillStyle: sheen });
    foil.fillRect(0, 0, canvas.width, canvas.height);
    Object.assign(foil, { globalCompositeOperation: "destination-out", lineWidth: BRUSH, lineCap: "round" });
    card.dataset.state = "whole";
    rubbed = 0;
    last = null;
  };
  const wait = () => {
    clearTimeout(idle);
    idle = setTimeout(() => clear(), rubbed >= ENOUGH ? 0 : IDLE_MS);
  };
  reset();

  const play = player(card.dataset.task ?? "", {
    begin() {
      card.dataset.state = "waiting";
      cleared = new Promise((resolve) => {
        clear = resolve;
      });
      wait();
    },
    async end(face) {
      if (!face) return;
      showFace(card, face);
      card.dataset.state = "known";
      await cleared;
      card.dataset.state = "clear";
      await pause(900);
    },
    reset,
  });

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = null;
    if (!isPlaying()) play();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!canvas.hasPointerCapture(event.pointerId) || card.dataset.state === "whole") return;
    const scale = canvas.width / canvas.clientWidth;
    const [x, y] = [event.offsetX * scale, event.offsetY * scale];
    const [fromX, fromY] = last ?? [x, y];
    foil.beginPath();
    foil.moveTo(fromX, fromY);
    foil.lineTo(x, y);
    foil.stroke();
    rubbed += Math.hypot(x - fromX, y - fromY);
    last = [x, y];
    wait();
  });
  find(card, "button", HTMLButtonElement).addEventListener("click", () => {
    rubbed = ENOUGH;
    wait();
    play();
  });
});

// <packet-rain data-task data-seconds> lets packets fall while the server decides. Tapping reveals
// what was decided and changes none of it, so whoever cannot tap loses nothing.

import { define, find, on } from "../ui/dom.js";
import { clock } from "../visit/clock.js";
import { player } from "../visit/play.js";
import { refresh } from "../visit/visit.js";
import { isStill } from "./game.js";

const DROP_EVERY_MS = 140;
// A round opens for a whole crowd at once, so each page asks at a moment of its own.
const SPREAD_MS = 1500;

define("packet-rain", (rain) => {
  const field = find(rain, ".rain-field", HTMLDialogElement);
  const counter = find(field, "[data-caught]", HTMLElement);
  const source = find(rain, ".rain-sky img", HTMLImageElement).src;
  let [won, caught, dropping, waking] = [0, 0, 0, 0];

  const drop = () => {
    const packet = Object.assign(document.createElement("img"), { src: source, alt: "", draggable: false });
    packet.style.left = `${Math.random() * 84}%`;
    packet.style.rotate = `${Math.random() * 50 - 25}deg`;
    packet.style.animationDuration = `${2 + Math.random() * 1.5}s`;
    packet.addEventListener("animationend", () => packet.remove());
    field.append(packet);
  };

  const play = player(rain.dataset.task ?? "", {
    begin() {
      if (isStill()) return;
      [won, caught, counter.textContent] = [0, 0, "0"];
      field.showModal();
      dropping = setInterval(drop, DROP_EVERY_MS);
    },
    async end(face) {
      won = face?.count ?? 0;
      if (face && field.open) {
        await new Promise((resolve) => {
          setTimeout(resolve, Number(rain.dataset.seconds) * 1000);
          field.addEventListener("close", resolve, { once: true });
        });
      }
      clearInterval(dropping);
      field.close();
      for (const packet of field.querySelectorAll("img")) packet.remove();
    },
  });

  on(rain, "click", "[data-rains]", play);
  on(field, "click", "[data-skips]", () => field.close());
  on(field, "pointerdown", "img", (packet) => {
    const isFull = caught < won && Math.random() < 0.6;
    if (isFull) counter.textContent = String(++caught);
    packet.animate({ scale: isFull ? 2.2 : 0.3, opacity: 0 }, 250).onfinish = () => packet.remove();
    packet.inert = true;
  });
  rain.addEventListener("refreshed", () => {
    clearTimeout(waking);
    const next = rain.querySelector("[data-target]")?.getAttribute("data-target");
    const wait = Math.min(Date.parse(next ?? "") - clock(), 2 ** 30);
    if (next) waking = setTimeout(refresh, Math.max(wait, 0) + Math.random() * SPREAD_MS);
  });
});

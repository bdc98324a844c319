// Drags a step, new or placed, over the pipeline. It can land only in its own lane, so the nearest gap there is marked.
import { find } from "../ui/dom.js";

const START_DISTANCE = 5;
const SCROLL_EDGE = 56;
const SCROLL_SPEED = 0.3;

/**
 * Follows a press, which becomes a drag if it travels.
 * @param {PointerEvent} press
 * @param {HTMLElement} root
 * @param {HTMLElement} source The palette's entry or the card.
 * @param {(index: number) => void} drop
 */
export function follow(press, root, source, drop) {
  const pipeline = find(root, ".pipeline", HTMLElement);
  const lane = pipeline.querySelector(`[data-lane="${source.closest("[data-lane]")?.getAttribute("data-lane")}"]`);
  if (press.button !== 0 || !(lane instanceof HTMLElement)) return;
  const ended = new AbortController();
  const ghost = ghostOf(source);
  let at = press;

  const aim = () => {
    const box = pipeline.getBoundingClientRect();
    const inside =
      at.x >= box.left && at.x < box.right && at.y >= box.top - SCROLL_EDGE && at.y < box.bottom + SCROLL_EDGE;
    const others = [...lane.querySelectorAll(".step")].filter((card) => card !== source);
    const index = others.filter((card) => middleOf(card) < at.y).length;
    unmark(lane);
    if (!inside) return null;
    (others[index] ?? others.at(-1) ?? lane.querySelector("li"))?.setAttribute(
      "data-gap",
      others[index] ? "above" : "below",
    );
    pipeline.scrollBy(
      0,
      (Math.max(0, at.y - box.bottom + SCROLL_EDGE) - Math.max(0, box.top + SCROLL_EDGE - at.y)) * SCROLL_SPEED,
    );
    return index;
  };
  const draw = () => {
    if (ended.signal.aborted) return;
    ghost.style.translate = `${at.x - 24}px ${at.y - 22}px`;
    show(true); // on every frame, since a save that is answered in mid-drag draws the cards afresh
    aim();
    requestAnimationFrame(draw);
  };
  const show = (/** @type {boolean} */ dragging) => {
    root.toggleAttribute("data-dragging", dragging);
    lane.toggleAttribute("data-target", dragging);
    source.toggleAttribute("data-dragged", dragging);
  };
  const move = (/** @type {PointerEvent} */ event) => {
    at = event;
    if (ghost.isConnected || Math.hypot(at.x - press.x, at.y - press.y) < START_DISTANCE) return;
    // Capturing also sends the click that ends the drag away from the button on which it began.
    root.setPointerCapture(event.pointerId);
    root.append(ghost);
    if (!lane.contains(source)) lane.scrollIntoView({ block: "nearest" });
    draw();
  };
  const end = (/** @type {boolean} */ dropped) => {
    ended.abort();
    if (!ghost.isConnected) return;
    const index = dropped ? aim() : null;
    ghost.remove();
    unmark(lane);
    show(false);
    if (index !== null) drop(index);
  };

  const options = { signal: ended.signal, capture: true };
  document.addEventListener("pointermove", move, options);
  document.addEventListener("pointerup", () => end(true), options);
  document.addEventListener("pointercancel", () => end(false), options);
  document.addEventListener("keydown", (event) => event.key === "Escape" && end(false), options);
}

/** @param {HTMLElement} source */
function ghostOf(source) {
  const ghost = document.createElement("div");
  ghost.className = "ghost";
  ghost.dataset.lane = source.closest("[data-lane]")?.getAttribute("data-lane") ?? "";
  ghost.append(
    find(source, ".mark", HTMLElement).cloneNode(true),
    (source.querySelector("b") ?? source).textContent ?? "",
  );
  return ghost;
}

/** @param {Element} card */
function middleOf(card) {
  const { top, height } = card.getBoundingClientRect();
  return top + height / 2;
}

/** @param {Element} lane */
function unmark(lane) {
  lane.querySelector("[data-gap]")?.removeAttribute("data-gap");
}

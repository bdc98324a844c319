// Stacks the blocks that stay at an edge of the screen, so that none covers another, a link's target or the page's end.
// The builder's canvas leaves them in the flow.
const GAP = 12;
const docks = [...document.querySelectorAll('main:not([data-mode="editing"]) [data-dock]')];

/**
 * @param {string} edge
 * @param {number} from
 * @returns {number} How far from the edge the stack reaches.
 */
function stack(edge, from, gap = 0) {
  const rank = (/** @type {Element} */ dock) => +dock.matches("[data-innermost]") - +dock.matches("[data-outermost]");
  const own = docks.filter((dock) => dock.getAttribute("data-dock") === edge);
  let reach = from;
  for (const { parentElement: block } of (edge === "top" ? own : own.reverse()).sort((a, b) => rank(a) - rank(b))) {
    if (!block) continue;
    block.dataset.docked = edge;
    block.toggleAttribute("data-first", reach === 0);
    block.style.setProperty("--offset", `${reach}px`);
    if (block.offsetHeight > 0) reach += block.offsetHeight + gap;
  }
  return reach;
}

function lay() {
  const { style } = document.documentElement;
  const bars = stack("bottom", 0);
  style.setProperty("--docked-top", `${stack("top", 0)}px`);
  style.setProperty("--docked-bottom", `${Math.max(stack("left", bars, GAP), stack("right", bars, GAP))}px`);
}

const watcher = new ResizeObserver(() => requestAnimationFrame(lay));
for (const dock of docks) watcher.observe(dock);
if (docks.length > 0) lay();

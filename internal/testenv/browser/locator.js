// Runs inside the page under test. A function throws to say "not yet", and is called again.

function candidates(selector) {
  let found = [document];
  for (const css of selector.split(" >>> ")) {
    const roots = found.map((host) => host.contentDocument ?? host.shadowRoot ?? host);
    found = roots.flatMap((root) => [...root.querySelectorAll(css)]);
  }
  return found;
}

function matches(selector) {
  const [path, words] = selector.split(" :: ");
  const visible = candidates(path).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  if (words === undefined) return visible;
  const saying = visible.filter((element) =>
    [element.innerText, element.textContent, element.ariaLabel].some((text) => text?.includes(words)),
  );
  return saying.filter((element) => !saying.some((inner) => inner !== element && element.contains(inner)));
}

function first(selector) {
  const [element] = matches(selector);
  if (!element) throw new Error("nothing visible matches");
  return element;
}

function firstEvenIfHidden(selector) {
  return candidates(selector)[0] ?? null;
}

function textOf(selector) {
  const element = first(selector);
  return element.matches("input, textarea, select") ? element.value : (element.innerText ?? element.textContent);
}

function attributesOf(selector, name) {
  return matches(selector).map((element) => element.getAttribute(name) ?? "");
}

function requireGone(selector) {
  if (matches(selector).length > 0) throw new Error("still there");
}

function requireHovered(selector) {
  if (!first(selector).matches(":hover")) throw new Error("the mouse is elsewhere");
}

// The element's box in the top page's viewport, through frames that may be scaled.
function measure(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const frame = element.ownerDocument.defaultView.frameElement;
  if (!frame) return { x, y, width, height };
  const outer = measure(frame);
  const scale = outer.width / frame.offsetWidth;
  return {
    x: outer.x + (frame.clientLeft + x) * scale,
    y: outer.y + (frame.clientTop + y) * scale,
    width: width * scale,
    height: height * scale,
  };
}

// What a click at the element's centre would hit, if that is something else.
function obstacle(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
  if (!hit) return "the edge of the window";
  return element.contains(hit) || hit.closest("label")?.control === element ? "" : hit.cloneNode().outerHTML;
}

async function boxOf(selector, clickable) {
  const element = first(selector);
  element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  if (clickable && obstacle(element)) element.scrollIntoView({ block: "center", behavior: "instant" });
  const before = measure(element);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const box = measure(element);
  // A dialog that pops in stands still for a moment as it overshoots.
  const isArriving = ({ playState, effect }) =>
    playState === "running" && effect.getComputedTiming().endTime <= 2000 && effect.target?.contains(element);
  if (
    document.getAnimations().some(isArriving) ||
    Math.hypot(
      box.x + box.width / 2 - before.x - before.width / 2,
      box.y + box.height / 2 - before.y - before.height / 2,
    ) > 1
  ) {
    throw new Error("still moving");
  }
  if (clickable && element.matches(":disabled")) throw new Error("disabled");
  if (clickable && obstacle(element)) throw new Error(`covered by ${obstacle(element)}`);
  return box;
}

function choose(selector, wanted) {
  const select = first(selector);
  const option = [...select.options].find(({ value, label }) => value === wanted || label === wanted);
  if (!option) throw new Error(`no option ${wanted}`);
  setValue(selector, option.value);
}

function setValue(selector, value) {
  const control = first(selector);
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

async function restingBox(selector) {
  const before = JSON.stringify(measure(first(selector)));
  for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  const box = measure(first(selector));
  if (JSON.stringify(box) !== before) throw new Error("still moving");
  return box;
}

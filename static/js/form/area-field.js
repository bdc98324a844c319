// <area-field> lets staff draw, move and resize a list's rectangles on the form's picture.
// The list's own inputs stay the truth, and are the way in for a keyboard.
import { announceChange, define, find } from "../ui/dom.js";

const SIDES = /** @type {const} */ (["x", "y", "width", "height"]);
/** In hundredths of the picture, as every length here. */
const SMALLEST = 4;

/** @typedef {Record<typeof SIDES[number], number>} Area */

/**
 * @param {Element} item
 * @param {string} key
 */
const inputOf = (item, key) => find(item, `input[name$=".${key}"]`, HTMLInputElement);

/** @param {Element} item */
const areaOf = (item) =>
  /** @type {Area} */ (Object.fromEntries(SIDES.map((side) => [side, Number(inputOf(item, side).value)])));

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

define("area-field", (field) => {
  const board = find(field, ".area-board", HTMLElement);
  const picture = find(board, "img", HTMLImageElement);
  const list = find(field, "list-field > ol", HTMLOListElement);
  const add = find(field, "[data-list=add]", HTMLButtonElement);
  const form = field.closest("form");

  const draw = () => {
    const source = form ? String(new FormData(form).get("image") ?? "") : "";
    board.hidden = !source;
    if (source && picture.getAttribute("src") !== source) picture.src = source;
    const boxes = [...list.children].map((item, i) => {
      const { x, y, width, height } = areaOf(item);
      const box = Object.assign(document.createElement("span"), { textContent: i + 1 });
      box.style.cssText = `left:${x}%;top:${y}%;width:${width}%;height:${height}%`;
      box.toggleAttribute("data-chosen", item.contains(document.activeElement));
      box.append(document.createElement("i"));
      return box;
    });
    board.replaceChildren(picture, ...boxes);
  };

  /** @param {PointerEvent} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top, width, height } = board.getBoundingClientRect();
    return { x: clamp(((clientX - left) / width) * 100, 0, 100), y: clamp(((clientY - top) / height) * 100, 0, 100) };
  };

  const addItem = () => {
    add.click();
    const item = list.lastElementChild ?? undefined;
    if (item) inputOf(item, "label").value = `${field.dataset.name} ${list.children.length}`;
    return item;
  };

  board.addEventListener("pointerdown", (press) => {
    const pressed = press.target instanceof Element ? press.target : board;
    const from = pointOf(press);
    /** @type {Element | undefined} */
    let item = list.children[[...board.querySelectorAll("span")].findIndex((box) => box.contains(pressed))];
    const was = item && areaOf(item);
    if (press.button !== 0 || (!item && add.disabled)) return;
    press.preventDefault();
    board.setPointerCapture(press.pointerId);

    /** @type {(to: {x: number, y: number}) => Area} */
    const shape = (to) => {
      const [across, down] = [to.x - from.x, to.y - from.y];
      if (!was)
        return {
          x: Math.min(from.x, to.x),
          y: Math.min(from.y, to.y),
          width: Math.abs(across),
          height: Math.abs(down),
        };
      if (pressed.matches("i")) {
        return {
          ...was,
          width: clamp(was.width + across, SMALLEST, 100 - was.x),
          height: clamp(was.height + down, SMALLEST, 100 - was.y),
        };
      }
      return { ...was, x: clamp(was.x + across, 0, 100 - was.width), y: clamp(was.y + down, 0, 100 - was.height) };
    };
    /** @type {Area | undefined} */
    let area;
    const sketch = document.createElement("b");
    board.onpointermove = (move) => {
      area = shape(pointOf(move));
      sketch.style.cssText = `left:${area.x}%;top:${area.y}%;width:${area.width}%;height:${area.height}%`;
      board.append(sketch);
    };
    board.onpointerup = () => {
      if (area && !item && Math.min(area.width, area.height) >= SMALLEST) item = addItem();
      if (!item) return;
      for (const side of SIDES) if (area) inputOf(item, side).value = String(Math.round(area[side] * 10) / 10);
      inputOf(item, "label").focus({ preventScroll: true });
      announceChange(inputOf(item, "x"));
    };
    board.onlostpointercapture = () => {
      board.onpointermove = board.onpointerup = null;
      draw();
    };
  });

  for (const type of ["input", "change", "focusin"]) form?.addEventListener(type, draw);
  draw();
});

// Draws the share block's poster in the page's theme, and offers it for saving.
import { find } from "../ui/dom.js";
import { app, inWeChat } from "./around.js";
import { card, openGraph } from "./card.js";
import { request } from "./visit.js";
import { wrap } from "./wrap.js";

const WIDTH = 750;
const HEIGHT = 1200;
const MARGIN = 48;
const INNER = WIDTH - 2 * MARGIN;
const CARD_HEIGHT = 280;
const CARD_TOP = HEIGHT - MARGIN - CARD_HEIGHT;
const PICTURE_WAIT_MS = 8000;

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {string} name One of the theme's colours. */
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

/**
 * A picture from a site that does not allow it would lock the canvas, so it fails to load instead.
 * @param {string | null | undefined} source
 * @returns {Promise<HTMLImageElement | null>}
 */
function load(source) {
  return new Promise((resolve) => {
    if (!source) return resolve(null);
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: source });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    setTimeout(resolve, PICTURE_WAIT_MS, null);
  });
}

/** @param {Element} block A preview's holds its own code. */
async function loadCode(block) {
  if (block.querySelector(".qr")) return find(block, ".qr", SVGSVGElement);
  const holder = document.createElement("template");
  holder.innerHTML = await (await request("qr")).text();
  return find(holder.content, ".qr", SVGSVGElement);
}

/** @type {(pen: Pen, x: number, y: number, width: number, height: number, radius: number) => void} */
function rounded(pen, x, y, width, height, radius) {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
}

/**
 * Sets text, and gives its height and a function that draws it.
 * @param {Pen} pen
 * @param {string} text
 * @param {{size: number, weight: number, width: number, most: number, ink: string}} style
 */
function set(pen, text, { size, weight, width, most, ink }) {
  const font = `${weight} ${size}px ${getComputedStyle(document.body).fontFamily}`;
  const leading = size * 1.35;
  pen.font = font;
  const lines = wrap(text, (line) => pen.measureText(line).width, width, most);
  /** @type {(x: number, top: number, align: CanvasTextAlign) => void} */
  const draw = (x, top, textAlign) => {
    Object.assign(pen, { font, textAlign, textBaseline: "middle", fillStyle: colour(ink) });
    for (const [i, line] of lines.entries()) pen.fillText(line, x, top + (i + 0.5) * leading);
  };
  return { height: lines.length * leading, draw };
}

/** @param {Pen} pen */
function drawSky(pen) {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  for (const [i, name] of ["sky", "horizon", "ground"].entries()) sky.addColorStop(i / 2, colour(name));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
}

/**
 * The rays are faded on a layer of their own, which works in whatever notation the colour has.
 * @param {number} reach
 */
function rays(reach) {
  const count = 14;
  const layer = Object.assign(document.createElement("canvas"), { width: 2 * reach, height: 2 * reach });
  const pen = /** @type {Pen} */ (layer.getContext("2d"));
  pen.fillStyle = colour("glow");
  for (let ray = 0; ray < count; ray++) {
    pen.moveTo(reach, reach);
    pen.arc(reach, reach, reach, (2 * ray * Math.PI) / count, ((2 * ray + 1) * Math.PI) / count);
  }
  pen.fill();
  pen.globalAlpha = 0.55;
  pen.fillRect(0, 0, layer.width, layer.height);
  const fade = pen.createRadialGradient(reach, reach, 0, reach, reach, reach);
  fade.addColorStop(0.15, "#000");
  fade.addColorStop(1, "#0000");
  Object.assign(pen, { globalAlpha: 0.9, globalCompositeOperation: "destination-in", fillStyle: fade });
  pen.fillRect(0, 0, layer.width, layer.height);
  return layer;
}

/** @type {(pen: Pen, art: (HTMLImageElement | null)[], top: number, height: number) => void} */
function drawArt(pen, [confetti, gift], top, height) {
  /** @type {(image: CanvasImageSource | null, side: number) => void} */
  const centre = (image, side) => {
    if (image) pen.drawImage(image, (WIDTH - side) / 2, top + (height - side) / 2, side, side);
  };
  centre(rays(400), height * 1.4);
  centre(confetti, Math.min(height * 1.15, INNER));
  centre(gift, Math.min(height * 0.68, 360));
}

/** @type {(pen: Pen, picture: HTMLImageElement, top: number, room: number) => void} */
function drawPicture(pen, picture, top, room) {
  const scale = Math.min(INNER / picture.width, room / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const [x, y] = [(WIDTH - width) / 2, top + (room - height) / 2];
  pen.save();
  rounded(pen, x, y, width, height, Math.min(28, width / 2, height / 2));
  pen.clip();
  pen.drawImage(picture, x, y, width, height);
  pen.restore();
}

/** @type {(pen: Pen, code: SVGSVGElement, caption: string) => void} */
function drawCard(pen, code, caption) {
  pen.fillStyle = colour("card");
  rounded(pen, MARGIN, CARD_TOP, INNER, CARD_HEIGHT, 32);
  pen.fill();
  // A whole number of pixels to a module keeps the code sharp.
  const modules = code.viewBox.baseVal.width;
  const scale = Math.floor((CARD_HEIGHT - 24) / modules);
  const side = modules * scale;
  const gap = Math.round((CARD_HEIGHT - side) / 2);
  const left = WIDTH - MARGIN - gap - side;
  pen.fillStyle = "#fff";
  rounded(pen, left, CARD_TOP + gap, side, side, 14);
  pen.fill();
  pen.setTransform(scale, 0, 0, scale, left, CARD_TOP + gap);
  pen.stroke(new Path2D(code.querySelector("path")?.getAttribute("d") ?? ""));
  pen.resetTransform();

  const x = MARGIN + 40;
  const width = left - x - 20;
  const words = set(pen, caption, { size: 38, weight: 800, width, most: 3, ink: "card-ink" });
  const host = set(pen, new URL(card().url).host, { size: 22, weight: 400, width, most: 2, ink: "card-quiet" });
  const top = CARD_TOP + (CARD_HEIGHT - words.height - host.height - 8) / 2;
  words.draw(x, top, "left");
  host.draw(x, top + words.height + 8, "left");
}

/**
 * @param {Element} block
 * @param {string} caption
 * @returns {Promise<string>} A data address, because WeChat cannot save a blob by a long press.
 */
async function draw(block, caption) {
  const shareImage = openGraph("image")?.getAttribute("data-source");
  const artwork = ["confetti", "gift"].map((name) =>
    load(new URL(`../../img/blocks/${name}.svg`, import.meta.url).href),
  );
  const [code, picture, ...art] = await Promise.all([loadCode(block), load(shareImage), ...artwork]);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const { title, text } = card();
  const headline = set(pen, title, {
    size: title.length > 40 ? 48 : title.length > 16 ? 58 : 68,
    weight: 900,
    width: INNER,
    most: 3,
    ink: "ink",
  });
  const lead = set(pen, text, { size: 30, weight: 500, width: INNER - 40, most: 3, ink: "ink" });
  const top = 84;
  const middle = top + headline.height + lead.height + 52;
  drawSky(pen);
  if (picture) drawPicture(pen, picture, middle, CARD_TOP - 40 - middle);
  else drawArt(pen, art, middle, CARD_TOP - 40 - middle);
  headline.draw(WIDTH / 2, top, "center");
  lead.draw(WIDTH / 2, top + headline.height + 16, "center");
  drawCard(pen, code, caption);
  return canvas.toDataURL("image/png");
}

/** @param {Element} block */
export async function showPoster(block) {
  const template = find(block, "template", HTMLTemplateElement);
  const image = await draw(block, template.dataset.poster ?? "");
  if (app("Poster")) return app("Poster")?.postMessage(JSON.stringify({ image }));
  const dialog = find(document.importNode(template.content, true), "dialog", HTMLDialogElement);
  const save = find(dialog, "a", HTMLAnchorElement);
  find(dialog, "img", HTMLImageElement).src = image;
  save.href = image;
  if (inWeChat) save.remove(); // it downloads nothing
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
}

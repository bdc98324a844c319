// <photo-gallery> opens its pictures large. Arrows, the arrow keys and a swipe move between them.
import { define, find, on } from "../ui/dom.js";

const SWIPE = 40;

define("photo-gallery", (gallery) => {
  const links = [...gallery.querySelectorAll("a")];
  const lightbox = find(gallery, "dialog", HTMLDialogElement);
  const figure = find(lightbox, "figure", HTMLElement);
  let current = 0;
  let pressedAt = 0;

  const show = (/** @type {number} */ at) => {
    current = (at + links.length) % links.length;
    const { href, nextElementSibling: words } = links[current];
    const { alt } = find(links[current], "img", HTMLImageElement);
    const caption = document.createElement("figcaption");
    caption.append([words?.textContent, `${current + 1} / ${links.length}`].filter(Boolean).join(" · "));
    figure.replaceChildren(Object.assign(new Image(), { src: href, alt, draggable: false }), caption);
  };

  on(gallery, "click", "a", (link, event) => {
    event.preventDefault();
    show(links.indexOf(/** @type {HTMLAnchorElement} */ (link)));
    lightbox.showModal();
  });
  on(lightbox, "click", "[data-step]", (button) => show(current + Number(button.dataset.step)));
  lightbox.addEventListener("keydown", ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) show(current + step);
  });
  figure.addEventListener("pointerdown", ({ clientX }) => {
    pressedAt = clientX;
  });
  figure.addEventListener("pointerup", ({ clientX }) => {
    if (Math.abs(clientX - pressedAt) > SWIPE) show(current + Math.sign(pressedAt - clientX));
  });
});

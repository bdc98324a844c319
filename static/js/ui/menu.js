// Places each menu beside its button, and moves through it with the arrow keys.
import { on } from "./dom.js";

const GAP = 4;

/**
 * @param {HTMLElement} menu
 * @param {DOMRect} button
 */
function place(menu, button) {
  const { clientWidth, clientHeight } = document.documentElement;
  const above = button.top > clientHeight * 0.6;
  const fromRight = button.left > clientWidth / 2;
  menu.style.top = above ? "auto" : `${button.bottom + GAP}px`;
  menu.style.bottom = above ? `${clientHeight - button.top + GAP}px` : "auto";
  menu.style.left = fromRight ? "auto" : `${button.left}px`;
  menu.style.right = fromRight ? `${clientWidth - button.right}px` : "auto";
}

on(document, "click", "[popovertarget]", (button) => {
  const menu = document.getElementById(button.getAttribute("popovertarget") ?? "");
  if (menu?.matches(".menu")) place(menu, button.getBoundingClientRect());
});

on(document, "click", ".menu-item", (item) => {
  const menu = item.closest(".menu:popover-open");
  if (menu instanceof HTMLElement) menu.hidePopover();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  const items = [...document.querySelectorAll(".menu:popover-open .menu-item:not(:disabled)")];
  const at = items.findIndex((item) => item.matches(":focus"));
  const next = items.at(event.key === "ArrowDown" ? (at + 1) % items.length : Math.max(at, 0) - 1);
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
});

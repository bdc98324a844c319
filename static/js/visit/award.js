// Opens one of the visitor's awards, and sends its claim.
import { show, showSetback } from "./dialog.js";
import { refresh, request } from "./visit.js";

/** @param {string} id */
const pathOf = (id) => `awards/${encodeURIComponent(id)}`;

/**
 * @param {string} path
 * @param {Parameters<typeof request>[1]} [options]
 * @returns {Promise<{html?: string, code?: string, detail?: string}>}
 */
function ask(path, options) {
  return request(path, options)
    .then((response) => response.json())
    .catch(() => ({ code: "offline" }));
}

/** @param {string} id */
async function open(id) {
  const { html, code = "" } = await ask(pathOf(id));
  if (html) show(html);
  else if (await showSetback(code)) open(id);
}

document.addEventListener("click", ({ target }) => {
  const id = target instanceof Element && target.closest("[data-award]")?.getAttribute("data-award");
  if (id) open(id);
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.claim) return;
  event.preventDefault();
  const button = form.querySelector("button");
  const body = JSON.stringify(Object.fromEntries(new FormData(form)));
  button?.toggleAttribute("disabled", true);
  const { html, detail } = await ask(`${pathOf(form.dataset.claim)}/claim`, { method: "POST", body });
  button?.toggleAttribute("disabled", false);
  refresh();
  if (html) {
    show(html);
    return;
  }
  // The form stays, with what was typed.
  const remark = form.querySelector("[role=alert]");
  remark?.replaceChildren(detail ?? remark.getAttribute("data-offline") ?? "");
});

// Proves an e-mail address or a phone number by a one-time code, for the blocks that need one.
import { find, on } from "../ui/dom.js";
import { request } from "../visit/visit.js";

const DIGITS = 6;
const mode = document.querySelector("main")?.dataset.mode;

/** @typedef {{to: string, wait: number, shown?: string, token?: string}} Answer */

/**
 * Posts on behalf of a part of a block, and shows any refusal in it.
 * @param {HTMLElement} part
 * @param {string} path
 * @param {Record<string, unknown>} fields
 * @returns {Promise<Answer | null>}
 */
export async function send(part, path, fields) {
  if (part.ariaBusy === "true") return null;
  const words = part.closest("[data-offline]");
  part.ariaBusy = "true";
  const answer =
    mode === "public"
      ? await request(path, { method: "POST", body: JSON.stringify(fields) })
          .then((response) => response.json())
          .catch(() => ({ code: "offline", detail: words?.getAttribute("data-offline") }))
      : { code: "preview", detail: words?.getAttribute("data-preview") };
  part.ariaBusy = null;
  const fault = answer.errors?.[0];
  part.querySelector(".mistake")?.replaceChildren(answer.code ? (fault?.message ?? answer.detail) : "");
  for (const input of part.querySelectorAll("input")) {
    input.ariaInvalid = input.name === fault?.field ? "true" : null;
    if (input.ariaInvalid) input.select();
  }
  return answer.code ? null : answer;
}

/**
 * @param {HTMLElement} form
 * @param {string} name
 */
const field = (form, name) => find(form, `[name=${name}]`, HTMLInputElement);

/**
 * @param {HTMLElement} form
 * @param {"contact" | "code"} step
 */
export function goTo(form, step) {
  for (const part of form.querySelectorAll("[data-step]"))
    part.toggleAttribute("hidden", part.getAttribute("data-step") !== step);
  form.querySelector(".mistake")?.replaceChildren();
  form.dataset.at = step;
  field(form, "code").value = "";
  field(form, step).focus();
}

let ticking = 0;

/** @param {HTMLElement} form */
async function askForCode(form) {
  const sent = await send(form, `${form.dataset.codeForm}/codes`, { contact: field(form, "contact").value });
  if (!sent) return;
  form.querySelector(".code-sent b")?.replaceChildren(sent.to);
  form.querySelector(".code-shown")?.toggleAttribute("hidden", !sent.shown);
  form.querySelector(".code-shown b")?.replaceChildren(sent.shown ?? "");
  goTo(form, "code");
  // By the clock, because timers sleep while the visitor is in their inbox.
  const resend = find(form, "[data-code-resend]", HTMLButtonElement);
  resend.dataset.ready = String(Date.now() + sent.wait * 1000);
  countDown();
}

function countDown() {
  clearTimeout(ticking);
  for (const resend of document.querySelectorAll("button[data-code-resend][data-ready]")) {
    const left = Math.ceil((Number(resend.getAttribute("data-ready")) - Date.now()) / 1000);
    resend.toggleAttribute("disabled", left > 0);
    resend.setAttribute("data-left", left > 0 && left <= 60 ? ` (${left})` : "");
  }
  if (document.querySelector("[data-code-resend]:disabled")) ticking = setTimeout(countDown, 1000);
}

/** @param {HTMLElement} form */
async function confirm(form) {
  const fields = { contact: field(form, "contact").value, code: field(form, "code").value };
  const detail = await send(form, form.dataset.codeForm ?? "", fields);
  if (detail) form.dispatchEvent(new CustomEvent("proven", { bubbles: true, detail }));
}

on(document, "submit", "[data-code-form]", (form, event) => {
  event.preventDefault();
  (form.dataset.at === "code" ? confirm : askForCode)(form);
});

on(document, "input", "[data-code-form]", (form, event) => {
  const code = field(form, "code");
  const isWhole = code.value.normalize("NFKC").replace(/\D/g, "").length === DIGITS;
  if (event.target === code && isWhole && !(event instanceof InputEvent && event.isComposing)) confirm(form);
});

on(document, "click", "[data-code-form]", (form, { target }) => {
  if (!(target instanceof Element)) return;
  if (target.matches("[data-code-resend]")) askForCode(form);
  if (target.matches("[data-code-back]")) goTo(form, "contact");
});

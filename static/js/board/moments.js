// Puts each [data-moment] as "3 minutes ago" or "in 2 hours", and keeps it so.

const format = new Intl.RelativeTimeFormat(document.documentElement.lang, { style: "short" });
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {ParentNode} root */
export function wordMoments(root) {
  for (const moment of root.querySelectorAll("[data-moment]")) {
    const seconds = (Number(moment.getAttribute("data-moment")) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each * (each > 60 ? 2 : 1)) ?? ["second", 1];
    const words = format.format(Math.round(seconds / length) || -0, unit);
    if (moment.textContent !== words) moment.textContent = words;
  }
}

wordMoments(document);
setInterval(() => wordMoments(document), 1000);

// Breaks text into lines for a canvas, which cannot do so itself.

const OPENING = "（《〈「『【“‘";
const CLOSING = "，。、；：！？）》〉」』】”’…·,.;:!?%)";
const IDEOGRAPHIC = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";

/** What stays together: one ideograph or one word, with the punctuation that may not be left at a line's edge. */
const UNIT = new RegExp(
  `[${OPENING}]*(?:[${IDEOGRAPHIC}]|[^\\s${IDEOGRAPHIC}${OPENING}，。、；：！？]+|\\S)[${CLOSING}]*\\s*`,
  "gu",
);

const CLAUSE = new RegExp(`.+?(?:[，。；：！？][${CLOSING}]*\\s*|$)`, "gu");

/**
 * @param {string} text
 * @param {(line: string) => number} measure
 * @param {number} width
 * @param {RegExp} whole
 */
function fill(text, measure, width, whole = UNIT) {
  const lines = [""];
  for (const unit of text.replace(/\s+/g, " ").match(whole) ?? []) {
    for (const piece of measure(unit.trim()) > width ? [...unit] : [unit]) {
      if (measure((lines[lines.length - 1] + piece).trim()) > width) lines.push("");
      lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * Gives lines of about equal length. What does not fit is cut, with an ellipsis.
 * @param {string} text
 * @param {(line: string) => number} measure
 * @param {number} width
 * @param {number} most The number of lines.
 */
export function wrap(text, measure, width, most) {
  let lines = fill(text, measure, width);
  if (lines.length > most) {
    const [last] = fill(lines[most - 1], measure, width - measure("…"));
    return [...lines.slice(0, most - 1), `${last}…`];
  }
  // Chinese has no spaces to break at, and reads best when it is broken after a clause.
  const byClause = text.match(CLAUSE) ?? [];
  if (byClause.length > 1 && byClause.every((clause) => measure(clause) <= width)) {
    const tried = fill(text, measure, width, CLAUSE);
    if (tried.length <= most) return tried;
  }
  const widestUnit = Math.max(width / 2, ...(text.match(UNIT) ?? []).map(measure));
  for (let narrower = width; narrower >= widestUnit; narrower -= width / 50) {
    const tried = fill(text, measure, narrower);
    if (tried.length > lines.length) break;
    lines = tried;
  }
  return lines;
}

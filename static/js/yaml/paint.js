// Draws YAML a line at a time, with its keys, strings, numbers and comments marked.

const TOKEN =
  /(?<string>"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*')|(?<comment>(?<!\S)#.*)|(?<key>(?<![\w-])\w[\w-]*(?=:(?:\s|$)))|(?<number>(?<=[:,[-] ?)(?<!\w[-:])(?:\d+(?:\.\d+)?|true|false)(?=\s*(?:$|[,}\]#])))/g;

/** @param {string} text */
function lineOf(text) {
  const line = document.createElement("div");
  let done = 0;
  for (const token of text.matchAll(TOKEN)) {
    const kind = Object.entries(token.groups ?? {}).find(([, matched]) => matched)?.[0];
    const marked = Object.assign(document.createElement("span"), { className: `yaml-${kind}`, textContent: token[0] });
    line.append(text.slice(done, token.index), marked);
    done = token.index + token[0].length;
  }
  line.append(text.slice(done));
  return line;
}

/**
 * Only the lines that differ are drawn again, so a fault's mark follows its line until that is edited.
 * @param {HTMLElement} view
 * @param {string} source
 */
export function paint(view, source) {
  const wanted = source.split("\n");
  const drawn = [...view.children];
  const most = Math.min(wanted.length, drawn.length);
  let head = 0;
  while (head < most && drawn[head].textContent === wanted[head]) head++;
  let tail = 0;
  while (head + tail < most && drawn.at(-1 - tail)?.textContent === wanted.at(-1 - tail)) tail++;
  for (const line of drawn.slice(head, drawn.length - tail)) line.remove();
  const fresh = document.createDocumentFragment();
  for (const text of wanted.slice(head, wanted.length - tail)) fresh.append(lineOf(text));
  view.insertBefore(fresh, drawn[drawn.length - tail] ?? null);
}

// Tells the server that this builder is open, and learns who else is here and whether they have changed the draft.
import { find } from "../ui/dom.js";

const BEAT_MS = 2000;

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./canvas.js").Canvas} canvas
 */
export function keepInTouch(editor, canvas) {
  const shown = find(document, ".colleagues", HTMLElement);
  let drawn = "";

  const send = (leaving = false) => {
    const body = JSON.stringify({ editor: editor.autosave.editor, selected: editor.selected, leaving });
    return fetch(`${editor.path}/presence`, { method: "POST", body, keepalive: leaving })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
  };

  const beat = async () => {
    const answer = document.hidden ? null : await send();
    setTimeout(beat, BEAT_MS);
    if (!answer) return;
    // Setting it anew would have a screen reader say it again.
    if (drawn !== answer.colleagues) shown.innerHTML = answer.colleagues;
    drawn = answer.colleagues;
    canvas.markColleagues([...shown.querySelectorAll("span")].map(({ dataset }) => dataset).filter(({ at }) => at));
    const { status } = editor.autosave;
    if (status === "signedOut" || status === "forbidden") editor.autosave.drain();
    if (status !== "saved") return;
    if (answer.revision > editor.revision) editor.catchUp();
    else if (answer.revision === editor.revision) editor.showState(answer.state);
  };

  addEventListener("pagehide", () => send(true));
  beat();
}

// <image-field upload> sends a chosen or dropped picture to the server and holds the address that it gets back.
import { announceChange, define, find, on } from "../ui/dom.js";

define("image-field", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const chooser = find(field, "[type=file]", HTMLInputElement);
  const preview = find(field, "img", HTMLImageElement);
  const remark = find(field, "output", HTMLOutputElement);

  const show = () => {
    preview.hidden = !sent.value;
    if (sent.value) preview.src = sent.value;
  };

  /** @param {string} address */
  const hold = (address) => {
    sent.value = address;
    show();
    announceChange(sent);
  };

  /** @param {File | undefined} file */
  const upload = async (file) => {
    if (!file) return;
    remark.className = "field-help";
    remark.value = field.dataset.busy ?? "";
    // Saving now would leave the picture out.
    chooser.setCustomValidity(remark.value);
    const answer = await send(field.getAttribute("upload") ?? "", file);
    chooser.setCustomValidity("");
    chooser.value = "";
    remark.className = "field-error";
    remark.value = answer.url ? "" : (answer.detail ?? field.dataset.failed ?? "");
    if (answer.url) hold(answer.url);
  };

  chooser.addEventListener("input", (event) => event.stopPropagation());
  chooser.addEventListener("change", (event) => {
    event.stopPropagation();
    upload(chooser.files?.[0]);
  });
  field.addEventListener("dragover", (event) => event.preventDefault());
  field.addEventListener("drop", (event) => {
    event.preventDefault();
    upload(event.dataTransfer?.files[0]);
  });
  on(field, "click", "[data-clear]", () => {
    hold("");
    chooser.focus();
  });
  show();
});

/**
 * @param {string} address
 * @param {File} file
 * @returns {Promise<{url?: string, detail?: string}>} Empty when the server gave no readable answer.
 */
async function send(address, file) {
  const body = new FormData();
  body.set("file", file);
  try {
    const response = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
    return await response.json();
  } catch {
    return {};
  }
}

// <image-field upload> holds the address of a picture that was uploaded, dropped, pasted or chosen from the library.
import { announceChange, define, find, on } from "../ui/dom.js";
import { acceptFiles, uploadPicture } from "./upload.js";

define("image-field", (field) => {
  const sent = find(field, "[type=hidden]", HTMLInputElement);
  const chooser = find(field, "[type=file]", HTMLInputElement);
  const preview = find(field, "img", HTMLImageElement);
  const remark = find(field, "output", HTMLOutputElement);
  const library = field.getAttribute("upload") ?? "";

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
    const answer = await uploadPicture(library, file, (share) => {
      remark.value = `${field.dataset.busy} ${Math.round(share * 100)}%`;
    });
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
  acceptFiles(field, (files) => upload(files[0]));
  on(field, "click", "[data-choose]", async () => {
    remark.value = "";
    try {
      const { pickPicture } = await import("../media/picker.js");
      const address = await pickPicture(library);
      if (address) hold(address);
    } catch {
      remark.className = "field-error";
      remark.value = field.dataset.closed ?? "";
    }
  });
  on(field, "click", "[data-clear]", () => {
    hold("");
    chooser.focus();
  });
  show();
});

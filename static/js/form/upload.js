// Sends pictures to the media library.

/** @typedef {{url?: string, detail?: string}} Uploaded Empty when the server gave no readable answer. */

// media.MaxBytes. The server cuts a larger upload off, and a browser then loses its answer.
const MAX_BYTES = 30 << 20;

/**
 * @param {string} address The workspace's /media.
 * @param {File} file
 * @param {(share: number) => void} [onProgress] Told how much has been sent, from 0 to 1.
 * @returns {Promise<Uploaded>}
 */
export function uploadPicture(address, file, onProgress) {
  const body = new FormData();
  if (file.size > MAX_BYTES) body.set("withheld", "true");
  else body.set("file", file);
  // fetch cannot report the progress of an upload.
  const request = new XMLHttpRequest();
  request.open("POST", address);
  request.responseType = "json";
  request.setRequestHeader("Accept", "application/json");
  request.upload.addEventListener("progress", (event) => onProgress?.(event.loaded / event.total));
  return new Promise((resolve) => {
    request.addEventListener("loadend", () => resolve(request.response ?? {}));
    request.send(body);
  });
}

/**
 * Hands over the files that are dropped on zone, or pasted while the focus is in it.
 * The zone has data-dropping while files are held over it.
 * @param {HTMLElement} zone
 * @param {(files: File[], event: Event) => void} take
 */
export function acceptFiles(zone, take) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} carried
   */
  const receive = (event, carried) => {
    zone.removeAttribute("data-dropping");
    if (!carried?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...carried.files], event);
  };
  zone.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.setAttribute("data-dropping", "");
  });
  zone.addEventListener("dragleave", () => zone.removeAttribute("data-dropping"));
  zone.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  pasteZones.set(zone, receive);
}

/** @type {WeakMap<Element, (event: Event, carried: DataTransfer | null) => void>} */
const pasteZones = new WeakMap();

// Outside a text control, a paste is aimed at the selection and not at what has the focus.
document.addEventListener(
  "paste",
  (event) => {
    let zone = document.activeElement;
    while (zone && !pasteZones.has(zone)) zone = zone.parentElement;
    if (zone) pasteZones.get(zone)?.(event, event.clipboardData);
  },
  { capture: true },
);

// Short messages at the bottom of the window, which leave by themselves.
const SHOWN_MS = 5000;
const tray = document.getElementById("toasts");

/** @param {string} text */
export function toast(text) {
  const message = document.createElement("p");
  message.className = "toast";
  message.textContent = text;
  tray?.replaceChildren(message);
  setTimeout(() => message.remove(), SHOWN_MS);
}

// Screen readers announce only what is added after the page has loaded.
if (tray?.textContent) toast(tray.textContent);

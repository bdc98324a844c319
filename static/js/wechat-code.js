// <wechat-code src page seconds> holds a QR code. While it is in view, it opens page once src says that WeChat is bound.
import { define } from "./ui/dom.js";

const pollMillis = 1500;

define("wechat-code", async (code) => {
  const expires = Date.now() + 1000 * Number(code.getAttribute("seconds"));
  // Opening the dialog again replaces this element, and closing it takes away its box.
  for (let last = false; !last; ) {
    await new Promise((wake) => setTimeout(wake, pollMillis));
    last = code.getClientRects().length === 0 || Date.now() > expires;
    const bound = await fetch(code.getAttribute("src") ?? "")
      .then((answer) => answer.json())
      .catch(() => false);
    // Not reload(): after a refused form, that would post it again.
    if (bound === true) return location.replace(code.getAttribute("page") ?? "");
  }
  if (Date.now() > expires) code.textContent = code.dataset.expired ?? "";
});

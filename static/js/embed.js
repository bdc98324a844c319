// Defines <waggle-page src="…">, which shows a published page on another site. It runs there as a classic script,
// so it imports nothing and leaves no globals.
(() => {
  if (customElements.get("waggle-page")) return;
  const GUEST = "waggle_guest_";
  const PARTICIPANT = "waggle_participant_";
  const LEAST_VIEW = 360;

  /** The visitor's passes for one Waggle, which stand in for its cookies. */
  class Passes {
    /** @param {string} origin */
    constructor(origin) {
      this.key = `waggle:${origin}`;
      /** @type {Map<string, string>} Those that last only as long as the element. */
      this.passing = new Map();
    }

    // They are read each time, so that frames and tabs are all the same guest.
    stored() {
      try {
        return new URLSearchParams(localStorage.getItem(this.key) ?? "");
      } catch {
        return new URLSearchParams();
      }
    }

    /** @param {boolean} byToken Whether this site says who is signed in. Then nothing of that is stored. */
    all(byToken) {
      const stored = [...this.stored()].filter(([name]) => !(byToken && name.startsWith(PARTICIPANT)));
      return new URLSearchParams({ ...Object.fromEntries(stored), ...Object.fromEntries(this.passing) });
    }

    /**
     * @param {string} name
     * @param {string} value Empty to remove it.
     * @param {boolean} byToken
     */
    set(name, value, byToken) {
      const stored = this.stored();
      const lasts = value && !(byToken && name.startsWith(PARTICIPANT));
      if (lasts) stored.set(name, value);
      else stored.delete(name);
      this.passing.delete(name);
      try {
        localStorage.setItem(this.key, String(stored));
        if (lasts) return;
      } catch {
        // A guest who cannot be stored is not kept at all: a reload would part them from their prizes.
        if (name.startsWith(GUEST)) return;
      }
      if (value) this.passing.set(name, value);
    }
  }

  class Page extends HTMLElement {
    static get observedAttributes() {
      return ["src", "token"];
    }

    constructor() {
      super();
      this.frame = Object.assign(document.createElement("iframe"), { name: "waggle", allow: "web-share; fullscreen" });
      this.frame.style.cssText = "display: block; width: 100%; height: 640px; border: 0";
      this.attachShadow({ mode: "open" }).innerHTML = "<style>:host(:not([hidden])) { display: block }</style>";
      this.passes = new Passes("");
      this.token = "";
      /** @type {MessagePort | undefined} */
      this.port = undefined;
      /** @type {AbortController | undefined} */
      this.listening = undefined;
    }

    connectedCallback() {
      this.listening = new AbortController();
      const options = { signal: this.listening.signal, capture: true, passive: true };
      addEventListener("message", (event) => this.greet(event), options);
      for (const type of ["scroll", "resize"]) addEventListener(type, () => this.sendView(), options);
      this.open();
    }

    disconnectedCallback() {
      this.listening?.abort();
      this.listening = undefined;
    }

    attributeChangedCallback(/** @type {string} */ _name, /** @type {string} */ old, /** @type {string} */ now) {
      if (this.listening && old !== now) this.open();
    }

    open() {
      const address = new URL(this.getAttribute("src") ?? "", location.href);
      for (const name of (this.getAttribute("query") ?? "friend lang src").split(" ")) {
        const value = new URLSearchParams(location.search).get(name);
        if (value && !address.searchParams.has(name)) address.searchParams.set(name, value);
      }
      this.port?.close();
      this.passes = new Passes(address.origin);
      this.token = this.getAttribute("token") ?? "";
      this.frame.remove(); // so that opening it again adds nothing to the history
      Object.assign(this.frame, { src: address.href, title: this.title || this.textContent?.trim() || address.host });
      this.shadowRoot?.append(this.frame);
    }

    /** @param {MessageEvent} event */
    greet({ source, origin, data }) {
      if (source !== this.frame.contentWindow || origin !== new URL(this.frame.src).origin) return;
      if (data?.waggle !== "hello") return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { type, detail }, ports: [reply] }) => reply.postMessage(this.answer(type, detail));
      this.port = port1;
      this.frame.contentWindow?.postMessage({ token: this.token }, origin, [port2]);
    }

    /**
     * @param {string} type
     * @param {any} detail
     */
    answer(type, detail) {
      const byToken = this.hasAttribute("token");
      switch (type) {
        case "passes":
          for (const [name, value] of new URLSearchParams(detail)) this.passes.set(name, value, byToken);
          return String(this.passes.all(byToken));
        case "traded": // it may have expired by the next page
          this.token = "";
          return detail && this.emit("error", { message: detail });
        case "height":
          this.frame.style.height = `${detail}px`;
          return this.sendView();
        case "play":
          return this.emit(type, detail);
        case "signin":
          return this.emit(type, {}) && location.assign(new URL(this.frame.src).origin + detail);
      }
    }

    /** @type {(type: string, detail: object) => boolean} */
    emit(type, detail) {
      return this.dispatchEvent(new CustomEvent(`waggle:${type}`, { detail, bubbles: true, cancelable: true }));
    }

    sendView() {
      const box = this.frame.getBoundingClientRect();
      const height = Math.max(LEAST_VIEW, Math.min(box.bottom, innerHeight) - Math.max(box.top, 0));
      this.port?.postMessage({ top: Math.max(0, Math.min(-box.top, box.height - height)), height });
    }
  }

  customElements.define("waggle-page", Page);
})();

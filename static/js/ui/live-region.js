// <live-region src> keeps its content equal to the latest HTML snapshot from a WebSocket.
// The connection's state is the data-live attribute of the document's root.
import { morphChildren } from "./morph.js";

const ACCESS_REVOKED = 4403;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 15000;

class LiveRegion extends HTMLElement {
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #retry = 0;

  connectedCallback() {
    const address = new URL(this.getAttribute("src") ?? "", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = (event) => this.#show(event.data);
    this.#socket.onclose = (event) => this.#closed(event.code);
  }

  disconnectedCallback() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** @param {string} html */
  #show(html) {
    this.#failures = 0;
    document.documentElement.dataset.live = "open";
    const snapshot = document.createElement("template");
    snapshot.innerHTML = html;
    morphChildren(this, snapshot.content);
  }

  /** @param {number} code */
  #closed(code) {
    document.documentElement.dataset.live = code === ACCESS_REVOKED ? "closed" : "retrying";
    if (code === ACCESS_REVOKED) return;
    const wait = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    // The jitter keeps every browser from returning at once after a restart.
    this.#retry = window.setTimeout(() => this.connectedCallback(), wait * (0.5 + Math.random()));
  }
}

customElements.define("live-region", LiveRegion);

// Typed shortcuts for finding elements.

/**
 * Finds an element that the server's HTML is known to hold.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`no ${type.name} matches ${selector}`);
  return found;
}

/**
 * Listens under root for events on elements that match selector, now or later.
 * @template {keyof HTMLElementEventMap} K
 * @param {Document | HTMLElement} root
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: HTMLElementEventMap[K]) => void} listener
 */
export function on(root, type, selector, listener) {
  root.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest(selector) : null;
    if (element instanceof HTMLElement) listener(element, /** @type {HTMLElementEventMap[K]} */ (event));
  });
}

/**
 * Tells listeners that a script has changed a control, as typing would.
 * @param {Element} control
 */
export function announceChange(control) {
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * Defines a custom element that is set up once, however often it is moved.
 * @param {string} name
 * @param {(element: HTMLElement) => void} setUp
 */
export function define(name, setUp) {
  customElements.define(
    name,
    class extends HTMLElement {
      #ready = false;

      connectedCallback() {
        if (this.#ready) return;
        this.#ready = true;
        setUp(this);
      }
    },
  );
}

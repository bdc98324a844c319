// Makes live DOM match new HTML by changing as little as it can, so focus, hover and transitions survive.

/**
 * Children are matched by id where they have one, and otherwise by position.
 * @param {Element} target
 * @param {ParentNode} source It is emptied of the nodes that target lacks.
 */
export function morphChildren(target, source) {
  let next = target.firstChild;
  for (const wanted of [...source.childNodes]) {
    const existing = counterpart(target, next, wanted);
    if (!existing) {
      target.insertBefore(wanted, next);
      continue;
    }
    // What stands before a match is dropped, since moving the match would take its focus away.
    removeUntil(next, existing);
    morph(existing, wanted);
    next = existing.nextSibling;
  }
  removeUntil(next, null);
}

/**
 * @param {Element} parent
 * @param {ChildNode | null} next
 * @param {ChildNode} wanted
 */
function counterpart(parent, next, wanted) {
  const id = idOf(wanted);
  const candidate = id ? [...parent.children].find((child) => child.id === id) : next;
  return candidate?.nodeName === wanted.nodeName && idOf(candidate) === id ? candidate : null;
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} stop
 */
function removeUntil(first, stop) {
  for (let node = first; node && node !== stop; ) {
    const following = node.nextSibling;
    node.remove();
    node = following;
  }
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} wanted
 */
function morph(node, wanted) {
  if (!(node instanceof Element && wanted instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  if (node.matches("[data-keep], dialog[open], :popover-open")) return;
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
}

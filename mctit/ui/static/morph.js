// Updating the page from the server's HTML in place, so that focus, scroll position and typed text survive.

/**
 * Make each element of the page equal to the top-level element of `html` that has its id.
 *
 * An element stays as it is if the new one has `data-keep` or the same `data-key`. The value of a field stays if
 * `isDirty(field)`. Whether a <details> is open is up to the user.
 */
export function applyHtml(html, isDirty) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const source of [...template.content.children]) {
    const target = document.getElementById(source.id);
    if (target) morphNode(target, source, isDirty);
  }
}

function morphNode(target, source, isDirty) {
  if (target.nodeType !== Node.ELEMENT_NODE) {
    if (target.data !== source.data) target.data = source.data;
    return;
  }
  if ("keep" in source.dataset || (source.dataset.key && source.dataset.key === target.dataset.key)) return;
  const { value, checked } = source;
  for (const name of target.getAttributeNames()) {
    if (!source.hasAttribute(name) && name !== "open") target.removeAttribute(name);
  }
  for (const attribute of source.attributes) {
    if (target.getAttribute(attribute.name) !== attribute.value) target.setAttribute(attribute.name, attribute.value);
  }
  if (!target.matches("textarea")) morphChildren(target, source, isDirty);
  if (target.matches("[data-action]:is(input, textarea, select):not([type=file])") && !isDirty(target)) {
    if (target.value !== value) target.value = value;
    target.checked = checked;
  }
}

function morphChildren(target, source, isDirty) {
  const newIds = new Set([...source.children].map((child) => child.id));
  const childrenById = new Map();
  for (const child of [...target.children].filter((element) => element.id)) {
    if (newIds.has(child.id)) childrenById.set(child.id, child);
    else child.remove();
  }
  let cursor = target.firstChild;
  for (const child of [...source.childNodes]) {
    const match = child.id ? childrenById.get(child.id) : !cursor?.id && cursor?.nodeName === child.nodeName && cursor;
    // Moving an element would take its focus, so the nodes before it go instead.
    while (match && cursor !== match && !cursor.id) cursor = removeNode(cursor);
    if (match && match === cursor) cursor = cursor.nextSibling;
    else target.insertBefore(match || child, cursor);
    if (match) morphNode(match, child, isDirty);
  }
  while (cursor) cursor = removeNode(cursor);
}

/** Remove `node`, and return its next sibling. */
function removeNode(node) {
  const { nextSibling } = node;
  node.remove();
  return nextSibling;
}

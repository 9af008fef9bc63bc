// Builds elements. Nothing here parses markup, so whatever a player is called stays text.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes One that is `undefined` is removed.
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function html(tag, attributes, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} attributes @param {(Node | string)[]} children */
export function svg(tag, attributes, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/**
 * A button that sends an action. One that may not be sent stays focusable, so that the focus is not lost.
 * @param {string} action @param {boolean} isLegal @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function button(action, isLegal, attributes, ...children) {
  const own = { type: "button", "data-do": action, "aria-disabled": isLegal ? undefined : true };
  return html("button", { ...own, ...attributes }, ...children);
}

/**
 * Make an element hold these children, changing as little as it can: a button that is being pressed must
 * not be replaced, and a screen reader must not hear the same text again.
 * @param {Element} parent @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  children.forEach((child, at) => {
    const [old, wanted] = [parent.childNodes[at], typeof child === "string" ? new Text(child) : child];
    if (!old) parent.append(wanted);
    else if (old instanceof Element && wanted instanceof Element && isSamePart(old, wanted)) {
      for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
        if (name !== "tabindex") set(old, { [name]: wanted.getAttribute(name) ?? undefined });
      }
      fill(old, [...wanted.childNodes]);
    } else if (!old.isEqualNode(wanted)) old.replaceWith(wanted);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/** A new `data-key` asks for a new element. @param {Element} old @param {Element} wanted */
function isSamePart(old, wanted) {
  return old.tagName === wanted.tagName && old.getAttribute("data-key") === wanted.getAttribute("data-key");
}

/** A text of the server's, with its bold parts and its players' names.
 * @param {string} text @param {Record<string, string>} names */
export function prose(text, names) {
  return text.split("**").map((part, at) => {
    const pieces = part
      .split(/<@(\d+)>/)
      .map((piece, n) => (n % 2 ? html("bdi", {}, names[piece] ?? "") : piece));
    return html(at % 2 ? "strong" : "span", {}, ...pieces);
  });
}

/** @param {string} template @param {Record<string, string>} values For its `{names}`. */
export function format(template, values) {
  return template.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

// This module brings the DOM from one markup to the next. Parsing all of it takes longer than a tap's Python, so the
// two texts are compared first, and idiomorph gets only the elements that differ. The markup is our own: every tag is
// closed but <input>, no <svg> holds another, and no text or attribute holds a raw < or >.
import { Idiomorph } from "idiomorph";

/** These elements are patched whole: their content cannot be parsed alone, or they have state beside their attributes. */
const WHOLE = /^<(svg|table|select|textarea|input)\b/;

/**
 * This describes one element: its start tag, its place in the markup, the text between its children, and those.
 * @typedef {{ opening: string, start: number, end: number, text: string, children: Outline[] }} Outline
 */

/**
 * Returns the tree of the elements in some markup.
 * @param {string} markup
 */
function outline(markup) {
  /** @type {Outline[]} */
  const open = [{ opening: "", start: 0, end: markup.length, text: "", children: [] }];
  for (let at = 0, start = markup.indexOf("<"); start >= 0; start = markup.indexOf("<", at)) {
    const parent = open[open.length - 1];
    if (start > at) parent.text += `<${parent.children.length}>${markup.slice(at, start)}`;
    at = markup.indexOf(">", start) + 1;
    if (markup[start + 1] === "/") {
      parent.end = at;
      open.pop();
      continue;
    }
    const opening = markup.slice(start, at);
    const isPicture = opening.startsWith("<svg");
    if (isPicture) at = markup.indexOf("</svg>", at) + "</svg>".length;
    const child = { opening, start, end: at, text: "", children: [] };
    parent.children.push(child);
    if (!isPicture && !opening.startsWith("<input")) open.push(child);
  }
  return open[0];
}

/** @param {string} opening */
const identity = (opening) => `${/^<[\w-]+/.exec(opening)} ${/ id="[^"]*"/.exec(opening)}`;
/** @type {(old: Outline, fresh: Outline) => boolean} */
const isSameElement = (old, fresh) =>
  old.opening === fresh.opening || identity(old.opening) === identity(fresh.opening);

/**
 * @param {Element} element
 * @param {Outline} old
 * @param {Outline} fresh
 */
function haveSameShape(element, old, fresh) {
  const count = fresh.children.length;
  if (old.text !== fresh.text || old.children.length !== count || element.childElementCount !== count) return false;
  return !WHOLE.test(fresh.opening) && fresh.children.every((child, at) => isSameElement(old.children[at], child));
}

/**
 * Returns the function that draws markup into `container`.
 * @param {Element} container
 * @returns {(markup: string) => void}
 */
export function patcher(container) {
  const template = document.createElement("template");
  /** @param {string} markup */
  function parsed(markup) {
    template.innerHTML = markup;
    return /** @type {Element} */ (template.content.firstChild);
  }
  // What is being typed, or has been unfolded, is ahead of the markup.
  /** @type {(name: string, node: Element) => boolean} */
  const mayUpdate = (name, node) =>
    name !== "open" &&
    !(name === "value" && node === /** @type {Document | ShadowRoot} */ (container.getRootNode()).activeElement);
  /** @type {(old: Node, fresh: Node) => boolean} */
  const differ = (old, fresh) => !old.isEqualNode(fresh);
  const callbacks = { beforeNodeMorphed: differ, beforeAttributeUpdated: mayUpdate };
  /** @type {(element: Element, content: Node | string, style: "innerHTML" | "outerHTML") => void} */
  const morph = (element, content, morphStyle) =>
    Idiomorph.morph(element, content, { morphStyle, restoreFocus: false, callbacks });
  let before = "";
  /** @type {Outline | null} */
  let tree = null;

  /**
   * @param {Element} element
   * @param {string} opening
   */
  function copyAttributes(element, opening) {
    const model = parsed(opening);
    for (const name of element.getAttributeNames()) {
      if (!model.hasAttribute(name) && mayUpdate(name, element)) element.removeAttribute(name);
    }
    for (const { name, value } of model.attributes) {
      if (element.getAttribute(name) !== value && mayUpdate(name, element)) element.setAttribute(name, value);
    }
  }

  /**
   * @param {Element} element
   * @param {Outline} old
   * @param {Outline} fresh
   * @param {string} markup
   */
  function patchChildren(element, old, fresh, markup) {
    fresh.children.forEach((child, at) => {
      const [was, text] = [old.children[at], markup.slice(child.start, child.end)];
      if (text === before.slice(was.start, was.end)) return;
      const node = element.children[at];
      if (haveSameShape(node, was, child)) {
        if (child.opening !== was.opening) copyAttributes(node, child.opening);
        patchChildren(node, was, child, markup);
      } else {
        morph(node, parsed(text), "outerHTML");
      }
    });
  }

  return (markup) => {
    const fresh = outline(markup);
    if (tree && haveSameShape(container, tree, fresh)) patchChildren(container, tree, fresh, markup);
    else if (container.firstChild) morph(container, markup, "innerHTML");
    else container.innerHTML = markup;
    [before, tree] = [markup, fresh];
  };
}

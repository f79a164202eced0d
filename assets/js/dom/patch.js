// Brings the DOM from one markup to the next. Parsing all of it takes longer than a tap's Python, so the two texts are
// compared first, and idiomorph gets only the elements that differ. The markup is our own: every tag is closed but
// <input>, no <svg> holds another, and no text or attribute holds a raw < or >.
import { Idiomorph } from "./idiomorph.js";

/** What is inside these cannot be parsed apart from them, and the fields have a state beside their attributes. */
const WHOLE = /^<(svg|table|select|textarea|input)\b/;

/** A tree of `{ opening, start, end, text, children }`, with each element's place in the markup. */
function outline(markup) {
  const open = [{ opening: "", start: 0, end: markup.length, text: "", children: [] }];
  for (let at = 0, start; (start = markup.indexOf("<", at)) >= 0; ) {
    const parent = open.at(-1);
    if (start > at) parent.text += `<${parent.children.length}>${markup.slice(at, start)}`;
    at = markup.indexOf(">", start) + 1;
    if (markup[start + 1] === "/") {
      open.pop().end = at;
      continue;
    }
    const opening = markup.slice(start, at);
    const isPicture = opening.startsWith("<svg");
    if (isPicture) at = markup.indexOf("</svg>", at) + "</svg>".length;
    parent.children.push({ opening, start, end: at, text: "", children: [] });
    if (!isPicture && !opening.startsWith("<input")) open.push(parent.children.at(-1));
  }
  return open[0];
}

const identity = (opening) => `${/^<[\w-]+/.exec(opening)} ${/ id="[^"]*"/.exec(opening)}`;
const isSameElement = (old, fresh) => old.opening === fresh.opening || identity(old.opening) === identity(fresh.opening);

function haveSameShape(element, old, fresh) {
  const count = fresh.children.length;
  if (old.text !== fresh.text || old.children.length !== count || element.childElementCount !== count) return false;
  return !WHOLE.test(fresh.opening) && fresh.children.every((child, at) => isSameElement(old.children[at], child));
}

/** Returns the function that draws markup into `container`. */
export function patcher(container) {
  const template = document.createElement("template");
  const parsed = (markup) => ((template.innerHTML = markup), template.content);
  // What is being typed, or has been unfolded, is ahead of the markup.
  const isOurs = (name, node) => name !== "open" && !(name === "value" && node === container.getRootNode().activeElement);
  const callbacks = { beforeNodeMorphed: (old, fresh) => !old.isEqualNode(fresh), beforeAttributeUpdated: isOurs };
  const morph = (element, content, morphStyle) => Idiomorph.morph(element, content, { morphStyle, restoreFocus: false, callbacks });
  let before = "";
  let tree = null;

  function copyAttributes(element, opening) {
    const model = parsed(opening).firstChild;
    for (const name of element.getAttributeNames()) {
      if (!model.hasAttribute(name) && isOurs(name, element)) element.removeAttribute(name);
    }
    for (const { name, value } of model.attributes) {
      if (element.getAttribute(name) !== value && isOurs(name, element)) element.setAttribute(name, value);
    }
  }

  function patchChildren(element, old, fresh, markup) {
    fresh.children.forEach((child, at) => {
      const [was, text] = [old.children[at], markup.slice(child.start, child.end)];
      if (text === before.slice(was.start, was.end)) return;
      const node = element.children[at];
      if (!haveSameShape(node, was, child)) return morph(node, parsed(text).firstChild, "outerHTML");
      if (child.opening !== was.opening) copyAttributes(node, child.opening);
      patchChildren(node, was, child, markup);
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

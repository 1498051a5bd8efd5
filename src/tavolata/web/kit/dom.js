// Building elements, and changing them in place. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] As for `set`. A string is the class.
 * @param {...(Child | Child[])} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  return /** @type {any} */ (fill(set(document.createElement(tag), attributes), ...children));
}

/** @type {(tag: string, attributes?: Attributes | string, ...children: (Child | Child[])[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/**
 * Sets attributes, "--custom" properties and `onevent` handlers. Null and false remove an attribute, except that
 * "aria-" ones spell true and false out.
 * @type {<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes | string) => E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    // A handler's result is dropped, because false would cancel the event.
    if (typeof value === "function")
      Object.assign(element, { [name]: (/** @type {Event} */ event) => void value(event) });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value ?? ""));
    else if (isFlag || value == null) element.toggleAttribute(name, !!value);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Makes these the children. Nodes that are already there in this order are not touched, so they keep their focus.
 * @type {<E extends Element>(parent: E, ...children: (Child | Child[])[]) => E}
 */
export function fill(parent, ...children) {
  const old = [...parent.childNodes];
  const nodes = children
    .flat()
    .filter((child) => child || child === 0)
    .map((child, at) => {
      if (child instanceof Node) return child;
      const there = old[at];
      return there instanceof Text && there.data === String(child) ? there : new Text(String(child));
    });
  const focused = document.activeElement;
  for (const node of old) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
  if (focused !== document.activeElement && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return parent;
}

/** @type {WeakMap<Element, Map<unknown, any>>} */
const lists = new WeakMap();

/**
 * Keeps one child for each item, and the same element for as long as its key lasts.
 * @template Item
 * @template {Element} E
 * @param {Element} parent
 * @param {readonly Item[]} items
 * @param {(item: Item, index: number) => unknown} key
 * @param {(item: Item, index: number) => E} create
 * @param {(element: E, item: Item, index: number) => unknown} [update] Called for new elements too.
 * @returns {E[]}
 */
export function each(parent, items, key, create, update) {
  const before = lists.get(parent);
  const now = new Map();
  const elements = items.map((item, index) => {
    const id = key(item, index);
    const element = (!now.has(id) && before?.get(id)) || create(item, index);
    now.set(id, element);
    update?.(element, item, index);
    return element;
  });
  lists.set(parent, now);
  fill(parent, elements);
  return elements;
}

/**
 * A button that is locked from the tap until `action` has settled. Unlike `disabled`, the lock keeps the focus.
 * @param {Attributes | string} attributes Classes in base.css: button, and primary, quiet, danger, round, big, wide.
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Child | Child[])} children
 */
export function button(attributes, action, ...children) {
  const element = set(h("button", { type: "button" }, ...children), attributes);
  element.onclick = (event) => locked(element, () => action(event));
  return element;
}

/** Runs `action` unless the control is still busy with the last one. @type {(control: HTMLElement, action: () => unknown) => Promise<void>} */
export async function locked(control, action) {
  if (control.hasAttribute("data-busy") || control.getAttribute("aria-disabled") === "true") return;
  set(control, { "data-busy": true });
  try {
    await action();
  } finally {
    set(control, { "data-busy": false });
  }
}

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  menu: "M4 6h16M4 12h16M4 18h16",
  help: "M8 8.5a4 4 0 1 1 6 3.4c-1.3.8-2 1.4-2 3.1M12 19.5v.1",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  bot: "M5 9h14v10H5zM12 9V4M9.5 13v1M14.5 13v1M2 13v2M22 13v2",
  away: "M19 15A8 8 0 1 1 10 4a7 7 0 0 0 9 11z",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  smile: "M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M8 14q4 5 8 0",
};

/** A decorative icon, 1.25em square: one of `ICONS`, or a stroked path on a 24 by 24 grid. @param {string} name */
export function icon(name) {
  const d = ICONS[/** @type {keyof typeof ICONS} */ (name)] ?? name;
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** Adds a style sheet, once. @param {string} path From web/, such as "workshop/workshop.css". */
export function loadStyle(path) {
  const loading =
    styles.get(path) ??
    new Promise((onload, reject) => {
      const link = h("link", { rel: "stylesheet", href: `/static/${path}`, onload });
      link.onerror = () => {
        styles.delete(path);
        link.remove();
        reject(new Error(`${path} did not load`));
      };
      document.head.append(link);
    });
  styles.set(path, loading);
  return loading;
}

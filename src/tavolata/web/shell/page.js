// What every screen needs of the page around it.
import { creature } from "../art/creatures.js";
import { GAMES } from "../games/registry.js";
import { button, each, fill, h, icon, loadStyle, set } from "../kit/dom.js";
import { isOn } from "../kit/effects.js";
import { recall, remember, unsaved } from "../kit/memory.js";
import { openSheet, toast } from "../kit/sheet.js";
import { language, loadWords, setLanguage, t, translator } from "../kit/words.js";

/** @typedef {import("../kit/dom.js").Child} Child */
/** @typedef {{code: string, message?: string, detail?: Record<string, string | number>}} Problem */

const root = document.documentElement;
const [header, main] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("header, main")]);
const dusk = matchMedia("(prefers-color-scheme: dark)");

/** Changes the screen, and moves the focus to its heading. @type {(view: string, top: Child[], ...content: (Child | Child[])[]) => void} */
export function present(view, top, ...content) {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
  root.dataset.view = main.dataset.view = view;
  fill(header, top);
  fill(main, ...content);
  scrollTo(0, 0);
  const heading = main.querySelector("h1");
  if (heading) set(heading, { tabindex: -1 }).focus({ preventScroll: true });
  entitle();
}

/** @param {string} [news] Goes first, where a background tab shows it. */
export function entitle(news) {
  document.title = [...new Set([news, main.querySelector("h1")?.textContent, "Tavolata"])].filter(Boolean).join(" · ");
}

export function go(path = location.pathname) {
  if (path !== location.pathname) history.pushState(unsaved, "", path);
  dispatchEvent(new Event("popstate"));
}

/** A link that stays in the page, where blocked storage cannot lose anything. @type {(path: string, classes: string, ...children: Child[]) => HTMLElement} */
export function link(path, classes, ...children) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(path);
  };
  return h("a", { href: path, class: classes, onclick }, ...children);
}

/** @type {(label: string, name: string, action: () => unknown) => HTMLButtonElement} */
export const iconButton = (label, name, action) =>
  button({ class: "button round quiet", "aria-label": label, title: label }, action, icon(name));

export const homeBar = () => h("div", "shell-bar", link("/", "shell-brand", "Tavolata"), languageButton());

export function languageButton(classes = "button quiet") {
  const other = language === "it" ? "en" : "it";
  const change = async () => {
    await setLanguage(other);
    remember("language", other);
    go();
  };
  return button({ class: classes, lang: other }, () => change().catch(sayUnreachable), t("other_language"));
}

/** @typedef {[key: unknown, create: () => HTMLElement, update?: (element: any) => unknown]} Block */

/**
 * Shows the blocks that are not false. Each lasts as long as its key, and hands the focus on when it goes.
 * @type {(parent: HTMLElement, blocks: (Block | false | null | undefined | 0 | "")[]) => void}
 */
export function arrange(parent, blocks) {
  const focused = [...parent.children].findIndex((child) => child.contains(document.activeElement));
  const shown = each(
    parent,
    /** @type {Block[]} */ (blocks.filter(Boolean)),
    ([key]) => key,
    ([, create]) => create(),
    (element, [, , update]) => update?.(element),
  );
  if (focused < 0 || parent.contains(document.activeElement)) return;
  const heir = shown[focused] ?? shown.at(-1);
  const control = heir?.matches("button") ? heir : heir?.querySelector("button");
  (control ?? main.querySelector("h1"))?.focus({ preventScroll: true });
}

/** @type {(text: string, action: () => unknown, classes?: string) => Block} */
export const buttonBlock = (text, action, classes = "button") => [text, () => button(classes, action, text)];

/** @type {(text: string, classes?: string) => Block} */
export const textBlock = (text, classes = "note") => [text, () => h("p", classes, text)];

/** A dead end, with its ways out. @type {(text: string, ...ways: Child[]) => void} */
export function showProblem(text, ...ways) {
  const mascot = h("div", "shell-figure", creature([6, 6, 6], { missing: ["feet"] }));
  const home = link("/", "button", t("home"));
  present(
    "problem",
    [homeBar()],
    h("div", "shell-column shell-centred", mascot, h("h1", {}, t("oops")), h("p", {}, text), ...ways, home),
  );
}

// A browser remembers that a module failed to load, so only a reload can try again.
export const showUnreachable = () =>
  showProblem(
    t("error.unreachable"),
    button("button primary", () => location.reload(), t("retry")),
  );

export const sayUnreachable = () => toast(t("error.unreachable"));

/** @type {(problem: Problem, game?: string) => string} */
export function explain({ code, message, detail }, game) {
  const words = translator(`games/${game}`);
  const card = `card.${detail?.card}`;
  const values = words.has(card) ? { ...detail, card: words(card) } : detail;
  return words.has(`error.${code}`) ? words(`error.${code}`, values) : (message ?? t("error.bad_message"));
}

/** Rejects with a `Problem`. @type {(path: string, body?: object) => Promise<any>} */
export async function api(path, body) {
  const [response, answer] = await fetch(`/api/${path}`, body && { method: "POST", body: JSON.stringify(body) })
    .then(async (response) => [response, await response.json()])
    .catch(() => Promise.reject({ code: "unreachable" }));
  return response.ok ? answer : Promise.reject(answer);
}

/** @param {string} typed */
export const cleanCode = (typed) =>
  typed
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .slice(0, 12);

/** @type {(name: string) => Promise<import("../games/contract.js").Game>} */
export async function loadGame(name) {
  const folder = `games/${name}`;
  const [module] = await Promise.all([
    import(`../${folder}/game.js`),
    loadStyle(`${folder}/game.css`),
    loadWords(folder),
  ]);
  return module.default;
}

/** @param {string} name */
export const openRules = (name) =>
  loadGame(name)
    .then((game) => game.createRules())
    .then((rules) => openSheet(t("rules_of", { game: GAMES[name].title }), rules), sayUnreachable);

export function applyPreferences() {
  const theme = recall("theme", "");
  root.dataset.theme = theme || (dusk.matches ? "dark" : "light");
  root.toggleAttribute("data-still", !isOn("motion"));
  dusk.onchange = applyPreferences;
}

/** Phones lay the keyboard over the page, so the part that can still be seen is measured. */
export function fitToKeyboard() {
  const fit = () => {
    if (!visualViewport) return;
    const { scale, offsetTop } = visualViewport;
    const [height, top] = [visualViewport.height * scale, scale > 1.01 ? 0 : offsetTop];
    const isTyping = !!document.activeElement?.matches("input, textarea");
    set(root, {
      "--height": `${height}px`,
      "--top": `${top}px`,
      "--covered": `${Math.max(0, innerHeight - height - top)}px`,
      "data-keyboard": isTyping && (height < 480 || height < innerHeight - 120),
    });
  };
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  fit();
}

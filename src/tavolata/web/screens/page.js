// What every screen needs of the page around it.
import { Creature } from "../art/creatures.js";
import { GAMES, loadGame } from "../games/registry.js";
import { LANGUAGE_CODES, LANGUAGES } from "../locales/languages.js";
import { remember, unsaved } from "../net/memory.js";
import { reloadIfUpgraded } from "../net/release.js";
import { Store } from "../net/store.js";
import { Button, Icon } from "../ui/controls.js";
import { useFocusRescue, useLoaded } from "../ui/hooks.js";
import { setLanguage } from "../ui/loading.js";
import { Messages, toast } from "../ui/messages.js";
import { Sheet } from "../ui/sheet.js";
import { guardTaps } from "../ui/tap-guard.js";
import { language, t } from "../ui/words.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { Fragment, h } from "../vendor/preact.js";

/** @typedef {import("../ui/controls.js").Children} Children */

/** On a shared screen these fill the display, and the header floats over them. */
const STAGES = ["lobby", "game", "final"];
const GLOBE = "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-7 9 0 18q7-9 0-18";

/** Counts the times that the address was followed. Each starts its screen anew. */
export const visits = new Store(0);
addEventListener("popstate", () => go());

export function go(path = location.pathname) {
  if (path !== location.pathname) history.pushState(unsaved, "", path);
  visits.set(visits.value + 1);
}

/**
 * A whole screen. When it appears, the focus goes to its h1, unless a part has taken it.
 * @param {object} props
 * @param {string} props.view
 * @param {Children} props.header
 * @param {boolean} [props.isScreen] It is seen from across a room.
 * @param {string} [props.news] Goes first in the title, where a background tab shows it.
 * @param {Children} [props.children]
 */
export function Page({ view, header, isScreen = false, news, children }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const heading = () => main.current?.querySelector("h1");
  function focusHeading() {
    heading()?.setAttribute("tabindex", "-1");
    heading()?.focus({ preventScroll: true });
  }
  useLayoutEffect(() => {
    document.documentElement.dataset.view = view;
    document.documentElement.toggleAttribute("data-screen", isScreen);
    scrollTo(0, 0);
    guardTaps();
    if (!main.current?.contains(document.activeElement)) focusHeading();
  }, [view, isScreen]);
  useLayoutEffect(() => {
    document.title = [...new Set([news, heading()?.textContent, "Tavolata"])].filter(Boolean).join(" · ");
  });
  useFocusRescue({ current: document.getElementById("app") }, focusHeading);
  return h(
    Fragment,
    null,
    h("header", { class: isScreen && STAGES.includes(view) ? "shell-floating" : undefined }, header),
    h("main", { ref: main, "data-view": view }, children),
    h(Messages, { layer: undefined }),
  );
}

/** It stays in the page, where blocked storage cannot lose anything. @param {{href: string, children?: Children, [attribute: string]: unknown}} props */
export function Link(props) {
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.href);
  };
  return h("a", { ...props, onClick });
}

export function LanguageMenu() {
  /** @param {any} event */
  async function choose({ target }) {
    try {
      await setLanguage(target.value);
      remember("language", language.value);
    } catch {
      target.value = language.value;
      toast(t("error.unreachable"));
    }
  }
  const options = LANGUAGE_CODES.map((code) => h("option", { value: code, lang: code }, LANGUAGES[code].name));
  const menu = h("select", { "aria-label": t("settings.language"), value: language.value, onChange: choose }, options);
  return h("span", { class: "shell-language" }, h(Icon, { icon: GLOBE }), menu);
}

export function HomeBar() {
  return h(
    "div",
    { class: "shell-bar" },
    h(Link, { href: "/", class: "shell-brand" }, "Tavolata"),
    h(LanguageMenu, null),
  );
}

/** @param {{notices: Children}} props */
export function WaitingScreen({ notices }) {
  const header = [h(HomeBar, null), notices];
  return h(Page, { view: "waiting", header }, h("h1", { class: "shell-waiting" }, t("line.connecting")));
}

/** A dead end. Its children are the ways out, besides going home. @param {{text: string, children?: Children}} props */
export function ProblemScreen({ text, children }) {
  return h(
    Page,
    { view: "problem", header: h(HomeBar, null) },
    h(
      "div",
      { class: "shell-column shell-centred" },
      h("div", { class: "shell-figure" }, h(Creature, { parts: [6, 6, 6], missing: ["feet"] })),
      h("h1", null, t("oops")),
      h("p", null, text),
      children,
      h(Link, { href: "/", class: "button" }, t("home")),
    ),
  );
}

/** A browser remembers that a module failed to load, so only a reload can try again. */
export function UnreachableScreen() {
  useLayoutEffect(() => void reloadIfUpgraded(), []);
  const retry = h(Button, { class: "button primary", onPress: () => location.reload() }, t("retry"));
  return h(ProblemScreen, { text: t("error.unreachable") }, retry);
}

/** A screen whose code is fetched when it is first shown. @param {{load: () => Promise<import("../vendor/preact.js").ComponentType<any>>, [prop: string]: unknown}} props */
export function LazyScreen({ load, ...props }) {
  const Screen = useLoaded(() => load().catch(() => UnreachableScreen), [load]);
  return Screen ? h(Screen, props) : h(WaitingScreen, { notices: null });
}

/** How to play, as a sheet. @param {string} game */
export async function loadRulesSheet(game) {
  const Rules = await (await loadGame(game)).loadRules();
  return (/** @type {{onClose: () => void}} */ { onClose }) =>
    h(Sheet, { title: t("rules_of", { game: GAMES[game].title }), onClose }, h(Rules, null));
}

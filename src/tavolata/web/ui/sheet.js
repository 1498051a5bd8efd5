// What lies over the page: sheets and questions.
import { reloadIfOutdated, reloadIfUpgraded } from "../net/release.js";
import { Store } from "../net/store.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { createPortal, h } from "../vendor/preact.js";
import { Button, IconButton } from "./controls.js";
import { useFocusRescue, useStore } from "./hooks.js";
import { layers, Messages, toast } from "./messages.js";
import { guardTaps, isSettling } from "./tap-guard.js";
import { t } from "./words.js";

/** @typedef {import("./controls.js").Children} Children */
/** @typedef {import("../vendor/preact.js").ComponentType<any>} AnySheet */
/** @typedef {(sheet: AnySheet | Promise<AnySheet>, props?: object) => Promise<void>} Open */
/** What `useSheet` gives to the sheet that it shows. @typedef {{onClose: () => void, onReplace: Open}} SheetProps */

/** What must show through any sheet, at its top. */
export const banner = new Store(/** @type {Children} */ (null));

export function closeSheets() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

/**
 * Modal: at the bottom of a phone, in the middle of anything wider. When it goes, the focus returns to where it was.
 * A last child with the class "actions" sticks to its foot.
 * @param {{title: string, onClose: () => void, class?: string, children?: Children}} props
 */
export function Sheet({ title, onClose, class: classes = "", children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    layers.set([dialog, ...layers.value]);
    guardTaps();
    return () => {
      element?.close();
      layers.set(layers.value.filter((layer) => layer !== dialog));
      guardTaps();
    };
  }, []);
  useFocusRescue(body, () => body.current?.focus({ preventScroll: true }));
  const urgent = useStore(banner);
  const isTopmost = useStore(layers)[0] === dialog;
  const sheet = h(
    "dialog",
    {
      ref: dialog,
      class: `sheet ${classes}`,
      "aria-label": title,
      // The event also follows the `close()` above, when another sheet may have taken this one's place.
      onClose: () => dialog.current && onClose(),
      onMouseDown: (/** @type {Event} */ { target }) => target === dialog.current && !isSettling() && onClose(),
    },
    isTopmost && urgent,
    h(
      "div",
      { class: "sheet-head" },
      h("h2", null, title),
      h(IconButton, { label: t("close"), icon: "close", onPress: onClose }),
    ),
    h("div", { ref: body, class: "sheet-body", tabIndex: 0, role: "group", "aria-label": title }, children),
    h(Messages, { layer: dialog }),
  );
  return createPortal(sheet, document.body);
}

/**
 * One sheet at a time, over the component that draws `node`. It gets the latest `facts`, so the props given to `open`
 * should only say what it is about. A promise of a sheet is one whose code is on its way.
 * @param {object} [facts]
 */
export function useSheet(facts) {
  const [shown, setShown] = useState(/** @type {{Component: AnySheet, props?: object} | null} */ (null));
  const close = () => setShown(null);

  /** @type {Open} */
  async function open(sheet, props) {
    if (sheet instanceof Promise && reloadIfOutdated()) return;
    try {
      setShown({ Component: await sheet, props });
    } catch {
      if (!(await reloadIfUpgraded())) toast(t("error.unreachable"));
    }
  }

  /** Asks before something that cannot be undone. @type {(question: string, yes: string, note?: string) => Promise<boolean>} */
  const confirm = (question, yes, note) => new Promise((onAnswer) => open(Question, { question, yes, note, onAnswer }));

  const node = shown && h(shown.Component, { ...facts, ...shown.props, onClose: close, onReplace: open });
  return { node, open, close, confirm };
}

/** Closes a sheet once what it is about has gone. @type {(isGone: boolean, onClose: () => void) => void} */
export function useCloseWhen(isGone, onClose) {
  useLayoutEffect(() => void (isGone && onClose()), [isGone]);
}

/** @param {{question: string, yes: string, note?: string, onAnswer: (isYes: boolean) => void, onClose: () => void}} props */
export function Question({ question, yes, note, onAnswer, onClose }) {
  const answer = (/** @type {boolean} */ isYes) => () => {
    onClose();
    onAnswer(isYes);
  };
  return h(
    Sheet,
    { title: question, onClose: answer(false) },
    note && h("p", null, note),
    h(
      "div",
      { class: "actions" },
      h(Button, { onPress: answer(false) }, t("cancel")),
      h(Button, { class: "button primary", onPress: answer(true) }, yes),
    ),
  );
}

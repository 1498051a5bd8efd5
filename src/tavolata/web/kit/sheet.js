// What lies over the page: sheets, questions, passing messages, and words for screen readers.
import { button, h, icon } from "./dom.js";
import { t } from "./words.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * A modal sheet: at the bottom of a phone, in the middle of anything wider. It leaves the page on its "close" event,
 * and the focus goes back where it was. A last child with the class "actions" sticks to its foot.
 * @type {(title: string, ...children: (Child | Child[])[]) => HTMLDialogElement}
 */
export function openSheet(title, ...children) {
  const close = button({ class: "button round quiet", "aria-label": t("close") }, () => sheet.close(), icon("close"));
  const body = h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-label": title }, ...children);
  const sheet = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h("div", "sheet-head", h("h2", {}, title), close),
    body,
  );
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("mousedown", (event) => event.target === sheet && sheet.close());
  document.body.append(sheet);
  sheet.showModal();
  // A live region is heard only if it was there before its words.
  region("toasts");
  region("announcements");
  return sheet;
}

/** Asks before something that cannot be undone. @type {(question: string, yes: string, note?: string) => Promise<boolean>} */
export function confirmed(question, yes, note) {
  const sheet = openSheet(
    question,
    note && h("p", {}, note),
    h(
      "div",
      "actions",
      button("button", () => sheet.close(), t("cancel")),
      button("button primary", () => sheet.close("yes"), yes),
    ),
  );
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes")));
}

/** The live region of that class. An open sheet makes the rest of the page inert, so it gets its own. @param {string} name */
function region(name) {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const found = top.querySelector(`:scope > .${name}`);
  return found ?? top.appendChild(h("div", { class: name, role: "log", "aria-live": "polite" }));
}

/** A message that everybody sees, and hears, for a few seconds. @param {string} text */
export function toast(text) {
  const note = h("p", "toast", text);
  region("toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + text.length * 50);
}

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const log = region("announcements");
  log.append(h("p", {}, text));
  if (log.children.length > 20) log.firstElementChild?.remove();
}

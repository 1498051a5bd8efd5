// Saving the albo d'oro to a file, and reading one back.
import { Button } from "../../ui/controls.js";
import { translator } from "../../ui/words.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { merged } from "./book.js";
import { fromFile, toJson, Unreadable } from "./format.js";
import { keep, kept } from "./kept.js";

const t = translator("screens/albo");

function save() {
  const file = new Blob([JSON.stringify(toJson(kept()))], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: "tavolata-albo.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(file: File) => Promise<{news?: string, problem?: string}>} */
async function read(file) {
  try {
    const found = await fromFile(file);
    const before = kept();
    const after = merged(before, found);
    const matches = after.matches.length - before.matches.length;
    const words = after.words.length - before.words.length;
    if (!matches && !words) return { news: t("read.nothing") };
    const news = [matches && t("read.matches", { count: matches }), words && t("read.words", { count: words })];
    return { news: news.filter(Boolean).join(" "), problem: keep(after) ? "" : t("read.unsaved") };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { problem: `${t(error.message, error.values)} ${t("file.untouched")}` };
  }
}

/** @param {{isEmpty: boolean, onChange: () => void}} props */
export function Saving({ isEmpty, onChange }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const message = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [said, setSaid] = useState(/** @type {{news?: string, problem?: string} | null} */ (null));
  useLayoutEffect(() => void (said && message.current?.scrollIntoView({ block: "nearest" })), [said]);

  /** @param {any} event */
  async function onFile({ target }) {
    const [file] = target.files;
    if (!file) return;
    setSaid(await read(file));
    target.value = "";
    onChange();
  }

  return h(
    "div",
    { class: "stack" },
    h("p", { class: "note" }, t(isEmpty ? "empty" : "where")),
    !isEmpty && h(Button, { onPress: save }, t("save")),
    h(Button, { onPress: () => input.current?.click() }, t("read")),
    h("input", { ref: input, type: "file", hidden: true, onChange: onFile }),
    h(
      "div",
      { ref: message },
      h("p", { class: "caption", role: "status" }, said?.news),
      h("p", { class: "problem", role: "alert" }, said?.problem),
    ),
  );
}

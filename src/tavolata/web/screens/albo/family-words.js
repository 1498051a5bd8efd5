// The words that this host's tables have voted in.
import { api } from "../../net/api.js";
import { IconButton } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { Sheet, useCloseWhen, useSheet } from "../../ui/sheet.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { wordKey } from "./book.js";
import { keep, kept } from "./kept.js";
import { BIN } from "./results.js";

/** @import { Word } from "./book.js" */
/** @import { ListInfo } from "../../types/table.js" */

const t = translator("screens/albo");

/** The title of each list of the deck, by language and id. @param {Word[]} words */
async function loadTitles(words) {
  const decks = [...new Set(words.map(({ language }) => language))].map(async (language) => {
    /** @type {ListInfo[]} */
    const deck = await api(`lists?lang=${encodeURIComponent(language)}`).catch(() => []);
    return deck.map(({ id, title }) => /** @type {const} */ ([`${language} ${id}`, title]));
  });
  return new Map((await Promise.all(decks)).flat());
}

/** @param {{onChange: () => void, onClose: () => void}} props */
export function WordsSheet({ onChange, onClose }) {
  const { words } = kept();
  const titles = useLoaded(() => loadTitles(words), []);
  const question = useSheet();
  useCloseWhen(!words.length, onClose);

  /** @param {Word} word */
  async function remove(word) {
    if (!(await question.confirm(t("word.ask", { word: word.text }), t("remove"), t("word.note")))) return;
    keep({ words: kept().words.filter((other) => wordKey(other) !== wordKey(word)) });
    onChange();
  }

  const rows = [...words].reverse().map((word) => {
    const title = titles && (titles.get(`${word.language} ${word.list}`) ?? word.list.replace(/^own:/, ""));
    return h(
      "li",
      { key: wordKey(word) },
      h("p", { class: "caption", translate: false }, word.text, h("small", null, title ?? "…")),
      h(IconButton, { label: t("word.remove", { word: word.text }), icon: BIN, onPress: () => remove(word) }),
    );
  });
  return h(
    Sheet,
    { title: t("words"), onClose },
    h("p", { class: "note" }, t("words.note")),
    h("ul", { class: "albo-rows albo-words" }, rows),
    question.node,
  );
}

// The two questions for the referee: "Vale?" and "Cosa si poteva dire?".
import { Face, NamedFace, SearchLink, Told } from "../../games/cracklist/cards.js";
import { LETTERS, penaltyOf } from "../../games/cracklist/scene.js";
import { BOARD, examples, judge, LONGEST_ANSWER, objectionTo } from "../../games/cracklist/tableless/referee.js";
import { explain } from "../../games/registry.js";
import { UNCORRECTED } from "../../ui/controls.js";
import { MenuField } from "../../ui/fields.js";
import { useLoaded } from "../../ui/hooks.js";
import { Sheet } from "../../ui/sheet.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { asked, ownTopics } from "./lists.js";
import { t } from "./words.js";

/** @import { Ruling } from "../../games/cracklist/tableless/referee.js" */
/** @import { LanguageCode } from "../../locales/languages.js" */
/** @import { Topic } from "./evening.js" */
/** @typedef {{lang: LanguageCode, card: Topic[], deck: Topic[], topic: Topic, onChoose: (topic: Topic) => void, onClose: () => void}} Props */

const TONES = /** @type {const} */ ({ valid: "good", invalid: "bad", unknown: undefined });

/** @param {import("../../net/api.js").Problem} problem */
const failure = (problem) => h("p", { class: "problem" }, explain(problem));

/** Any list can be asked about, since the one in play may be from a real red card. @param {Props} props */
function ListField({ card, deck, topic, onChoose }) {
  const others = [...ownTopics(), ...deck, topic].sort((one, other) => one.title.localeCompare(other.title));
  const byId = new Map([...card, ...others].map((one) => [one.id, one]));
  const choices = [...byId.values()].map(({ id, title }) => ({ value: id, label: title }));
  return h(MenuField, {
    label: t("list"),
    choices,
    value: topic.id,
    onChange: (id) => onChoose(byId.get(id) ?? topic),
  });
}

/** @param {Props} props */
export function VerdictSheet(props) {
  const { lang, topic, onClose } = props;
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [question, setQuestion] = useState({ text: "" });
  const show = (/** @type {Ruling} */ ruling) => h(Verdict, { ruling, lang, topic });
  const reply = useLoaded(
    () => (question.text ? judge(asked(topic, lang), question.text).then(show, failure) : null),
    [question, topic.id],
  );
  useLayoutEffect(() => input.current?.focus(), []);
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    setQuestion({ text: input.current?.value.trim() ?? "" });
    input.current?.select();
  }
  const field = { ref: input, maxLength: LONGEST_ANSWER, "aria-label": t("word"), placeholder: t("word"), lang };
  return h(
    Sheet,
    { title: t("verdict"), onClose },
    h(ListField, props),
    h(
      "form",
      { class: "box-line", onSubmit },
      h("input", { ...UNCORRECTED, ...field }),
      h("button", { class: "button primary" }, t("ask")),
    ),
    h("div", { class: "box-reply stack", role: "status" }, reply ?? (question.text && t("asking"))),
  );
}

/** @param {{ruling: Ruling, lang: LanguageCode, topic: Topic}} props */
function Verdict({ ruling, lang, topic }) {
  const { answer, verdict, reason, letters } = ruling;
  const head = t(reason === "doubtful" ? "verdict.doubtful" : `verdict.${verdict}`, { answer });
  const text = objectionTo(ruling, lang) || t(t.has(`reason.${reason}`) ? `reason.${reason}` : "reason.listed");
  const cards = letters.map((card) =>
    h(
      "p",
      { class: "box-letter" },
      h(Face, { card, board: BOARD }),
      t("with", { card, count: penaltyOf(BOARD, card) }),
    ),
  );
  return [
    h(Told, { board: BOARD, head, text, tone: TONES[verdict] }, h(SearchLink, { text: answer, title: topic.title })),
    verdict !== "invalid" && cards,
  ];
}

/** @param {Props} props */
export function ExamplesSheet(props) {
  const { lang, topic, onClose } = props;
  const [question, setQuestion] = useState({ letter: "" });
  const { letter } = question;
  /** @param {string[]} found */
  const show = (found) =>
    h(
      "p",
      { class: "box-letter" },
      h(NamedFace, { card: letter, board: BOARD }),
      found.length ? h("b", { lang, translate: false }, found.join(", ")) : t("examples.none"),
    );
  const reply = useLoaded(
    () => (letter ? examples(asked(topic, lang), letter).then(show, failure) : null),
    [question, topic.id],
  );
  const keys = LETTERS.map((one) => {
    const onClick = () => setQuestion({ letter: one });
    return h("button", { class: "button", "aria-pressed": one === letter, translate: false, onClick }, one);
  });
  return h(
    Sheet,
    { title: t("examples"), onClose },
    h(ListField, props),
    h("div", { class: "box-reply", role: "status" }, reply ?? t(letter ? "asking" : "examples.pick")),
    h("div", { class: "box-alphabet" }, keys),
  );
}

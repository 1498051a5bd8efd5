// The player's cards, and the field in which an answer is typed.
import { LANGUAGES } from "../../locales/languages.js";
import { Button, flags, IconButton, UNCORRECTED } from "../../ui/controls.js";
import { Dictation } from "../../ui/dictation.js";
import { animate, ownSound } from "../../ui/effects.js";
import { useChange, useDraft, useLock, useStateFor } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { CouldSay, couldSay, HintButton, hintNote } from "./advice.js";
import { afterTap, afterTyping, BLANK, isAloud, isSameText, moveOf, planOf } from "./entry.js";
import { HeldCards } from "./held-cards.js";
import { initials } from "./initials.js";
import { can, cardName, counter, heldCards, isAction, LETTERS, maySpeak, t } from "./scene.js";
import { sayCard } from "./voice.js";

/** @import { Entry } from "./entry.js" */
/** @import { Actions, Scene } from "./scene.js" */

const ANSWER_LENGTH = 80;
/** The refusals that cost nothing, and ask for another word. */
const TRY_AGAIN = ["no_keeps_left", "last_needs_known", "something_else"];

const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** @type {(part: Element | null, ...selectors: string[]) => void} */
function focusFirstShown(part, ...selectors) {
  const controls = selectors.map((selector) => /** @type {HTMLElement | null} */ (part?.querySelector(selector)));
  controls.find((control) => control?.offsetParent)?.focus();
}

/** Where typing or tabbing should start. A phone's keyboard is left for its owner to open. @param {Element | null} table */
export function focusHand(table) {
  if (hasMouse()) focusFirstShown(table, "[name=answer]", "[data-card][tabindex='0']");
}

/** @param {{scene: Scene, actions: Actions, isAside: boolean, onSwap: () => void}} props `isAside` if something else needs the room of the field. */
export function Hand({ scene, actions, isAside, onSwap }) {
  const { board, seat } = scene;
  const scope = `${scene.id} ${board.round} ${board.topic?.id}`;
  const [entry, setEntry] = useDraft(`cracklist.answer.${seat}`, scope, BLANK);
  // Counts keys and moves: speech that is still being heard belongs to the text as it was before them.
  const [edition, setEdition] = useState(0);
  const [isSending, whileSending] = useLock();
  const [retry, setRetry] = useStateFor(() => "", [seat, scene.wait?.decision]);
  const whole = useRef(/** @type {HTMLElement | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const held = heldCards(scene);
  const plan = planOf(scene, entry);
  const isOwnTurn = can(scene, "pass") && board.stage.type === "turn";
  const isActing = !!plan.card && isAction(plan.card);
  const isSpoken = board.aloud && !entry.wantsToType;

  /** @param {Partial<Entry>} part */
  const change = (part) => setEntry((now) => ({ ...now, hasTried: false, ...part }));
  /** @param {string} text */
  const type = (text) => setEntry((now) => afterTyping(scene, now, text.slice(0, ANSWER_LENGTH)));
  /** On a slow network the next answer may be under way already, and it stays. @param {string} played */
  const clear = (played) => setEntry((now) => (isSameText(now.text, played) ? null : now));

  /** @param {import("../contract.js").Refusal} refusal */
  function askAgain({ code, text }) {
    if (!TRY_AGAIN.includes(code)) return false;
    setRetry(text);
    change({ tapped: null, jokerLetter: "", wantsToType: true });
    field.current?.focus();
    field.current?.select();
    shakeNote();
    return true;
  }

  const shakeNote = () =>
    animate(whole.current?.querySelector(".cl-note"), { translate: ["0", "-0.4rem", "0.4rem", "0"] });

  /** @param {import("../../types/cracklist.js").Move} move */
  async function send(move) {
    setEdition((count) => count + 1);
    // A phone's keyboard stays until the move is accepted, since a script cannot open it again.
    if (!(await actions.move(move, undefined, askAgain))) return;
    if (!hasMouse()) field.current?.blur();
    change({ tapped: null, jokerLetter: "" });
    if (move.type === "answer") clear(move.text ?? "");
  }

  /** @param {Entry} ready */
  async function submit(ready) {
    if (!can(scene, "play")) return;
    if (planOf(scene, { ...ready, hasTried: true }).isFault) {
      change({ hasTried: true });
      return void shakeNote();
    }
    const move = moveOf(scene, ready);
    if (move) return send(move);
    change({ tapped: null });
    onSwap();
  }
  const play = (ready = entry) => whileSending(() => submit(ready));

  /** @param {string} card @param {number} copy */
  function tap(card, copy) {
    const next = afterTap(scene, entry, card, copy);
    setEntry(next.entry);
    if (next.isPlayed) return void play(next.entry);
    ownSound("card");
    if (next.entry.tapped) sayCard(scene, card, planOf(scene, next.entry).note);
  }

  function putBack() {
    change({ tapped: null });
    // The field that it goes to is drawn first.
    queueMicrotask(() => focusHand(whole.current));
  }

  /** @param {Scene["drafts"][0]} draft */
  function adopt({ text, card }) {
    change({ text, tapped: card ? { card, copy: 0 } : null, wantsToType: entry.wantsToType || !!text });
  }

  useLayoutEffect(() => {
    // A teammate may have played this very text.
    for (const news of scene.news) if ("claim" in news && news.claim?.seat === seat) clear(news.claim.text);
  }, [scene.news]);
  const shareDraft = () => actions.draft(entry.text, entry.tapped?.card, isOwnTurn ? moveOf(scene, entry) : undefined);
  useChange(`${entry.tapped?.card} ${entry.jokerLetter} ${entry.text}`, shareDraft);
  // A draft is forgotten at the end of each turn, and lost with a connection or a server.
  useLayoutEffect(() => {
    if (isOwnTurn && (entry.text || entry.tapped)) shareDraft();
  }, [scene.wait]);
  useChange(entry.tapped, () => {
    // Whoever may answer out loud opens a phone's keyboard for themselves.
    if (maySpeak(scene) && !board.aloud && !hasMouse()) return;
    if (entry.tapped && !isSending) focusFirstShown(whole.current, "[name=answer]", "select", "[data-move=play]");
  });
  useChange(entry.wantsToType, () => entry.wantsToType && field.current?.focus());

  const input = h("input", {
    ...UNCORRECTED,
    ref: field,
    name: "answer",
    translate: false,
    value: entry.text,
    maxLength: ANSWER_LENGTH,
    autocapitalize: "sentences",
    placeholder: t(isOwnTurn ? "answer" : "answer.ahead"),
    "aria-label": t("answer"),
    "aria-describedby": "cl-note",
    "aria-invalid": !!plan.isFault,
    onInput() {
      setEdition((count) => count + 1);
      type(field.current?.value ?? "");
    },
  });
  const dictation = h(Dictation, {
    key: `${scope} ${seat} ${edition}`,
    class: "cl-microphone",
    label: t("dictate"),
    tag: LANGUAGES[scene.language].tag,
    onText: type,
    onFault: () => toast(t("dictate.failed")),
  });
  const openField = () => change({ wantsToType: true });
  const isSaid = !!plan.card && isAloud(scene, entry) && !board.aloud;
  const caller = counter(scene);
  const isRetrying = !!retry && !isActing && !plan.isFault && !plan.isDoubt && !hintNote(scene);
  const noteLine = h(
    "div",
    { class: "cl-line" },
    h(
      "p",
      {
        class: "cl-note",
        id: "cl-note",
        role: "status",
        ...flags({ fault: plan.isFault || plan.isDoubt || isRetrying }),
      },
      (!plan.isFault && !isActing && hintNote(scene)) || (isRetrying ? retry : plan.note),
    ),
    isSpoken &&
      held.length > 0 &&
      h(IconButton, { class: "button round", label: t("aloud.type"), icon: "edit", onPress: openField }),
    h(HintButton, { scene, actions, card: entry.tapped?.card }),
    isOwnTurn && h(Button, { "data-move": "pass", onPress: () => send({ type: "pass" }) }, t("pass")),
    caller !== undefined &&
      h(
        Button,
        { class: "button primary", onPress: () => actions.move({ type: "call_count" }, caller) },
        t("call_count"),
      ),
  );
  const playLine = h(
    "form",
    {
      class: "cl-line",
      hidden: !held.length || (isSpoken && !plan.card),
      // An Android keyboard's Enter comes while a word is being composed, and only a form is sure to hear of it.
      onSubmit(/** @type {Event} */ event) {
        event.preventDefault();
        play();
      },
    },
    plan.card === "JOKER" &&
      h(JokerLetter, { scene, entry, letter: plan.letter, onChoose: (jokerLetter) => change({ jokerLetter }) }),
    isActing && h(Button, { onPress: putBack }, t("cancel")),
    h("div", { class: "cl-entry", hidden: isActing || isSpoken }, input, dictation),
    h(
      Button,
      {
        class: "button primary",
        "data-move": "play",
        isOff: !can(scene, "play"),
        onPress: play,
        ...flags({ busy: isSending }),
      },
      isActing ? t("play.card", { card: cardName(plan.card ?? "") }) : t(isSaid ? "play.said" : "play"),
    ),
  );
  return h(
    "crack-hand",
    {
      ref: whole,
      hidden: !held.length && !can(scene, "call_count") && !couldSay(scene),
      // A tap must not close the keyboard, or what is tapped slides away from under the finger.
      onMouseDown(/** @type {any} */ event) {
        if (document.activeElement === field.current && !event.target.closest("input, select")) event.preventDefault();
      },
      onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && entry.tapped && putBack(),
    },
    h(CouldSay, { scene }),
    held.length > 0 &&
      h(HeldCards, {
        key: `${seat} ${board.round}`,
        board,
        held,
        chosen: plan.card,
        copy: entry.tapped?.copy ?? 0,
        onTap: tap,
      }),
    h(
      "div",
      { class: "cl-bar", hidden: isAside },
      h(Drafts, { drafts: scene.drafts, onAdopt: adopt }),
      noteLine,
      playLine,
    ),
  );
}

/** @param {{scene: Scene, entry: Entry, letter?: string, onChoose: (letter: string) => void}} props */
function JokerLetter({ scene, entry, letter = "", onChoose }) {
  const choices = isAloud(scene, entry) ? ["", ...LETTERS] : (initials(entry.text, scene.language) ?? []);
  if (choices.length < 2) return null;
  return h(
    "select",
    {
      "aria-label": t("joker.letter"),
      translate: false,
      value: letter,
      onChange: (/** @type {any} */ { target }) => onChoose(target.value),
    },
    choices.map((value) => h("option", { value }, value || "?")),
  );
}

/** What teammates are typing. @param {{drafts: Scene["drafts"], onAdopt: (draft: Scene["drafts"][0]) => void}} props */
function Drafts({ drafts, onAdopt }) {
  const buttons = drafts.map((draft) =>
    h(
      Button,
      { key: draft.person, class: "cl-draft", translate: false, onPress: () => onAdopt(draft) },
      h("bdi", null, draft.name),
      ": ",
      h("b", null, draft.text || cardName(draft.card ?? "")),
    ),
  );
  return h("div", { class: "cl-drafts" }, buttons);
}

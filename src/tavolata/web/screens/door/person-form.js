import { CREATURE_COUNT, Creature } from "../../art/creatures.js";
import { Button, flags, Icon, UNCORRECTED } from "../../ui/controls.js";
import { useDraft, useLock } from "../../ui/hooks.js";
import { loadFolder } from "../../ui/loading.js";
import { useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { useId, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {[number, number, number]} Avatar */
/** `avatar` is what came of the workshop. @typedef {(name: string, avatar: Avatar | null) => Promise<import("../../games/contract.js").Refusal | null>} Submit */

const loadWorkshop = async () => (await loadFolder("screens/workshop", import("../workshop/workshop.js"))).Workshop;

/** A creature that nobody here has. @type {(room: import("../../types/table.js").RoomView) => Avatar} */
export function freeAvatar({ people, seats }) {
  const heads = [...people, ...seats].map(({ avatar }) => avatar[0]);
  const free = [...Array(CREATURE_COUNT).keys()].find((head) => !heads.includes(head));
  const number = free ?? people.length % CREATURE_COUNT;
  return [number, number, number];
}

/**
 * A name and a creature that are being changed, from `person`'s. They are kept until a submission is accepted.
 * @param {string} scope Whose they are.
 * @param {{name: string, avatar: Avatar}} person
 */
export function usePersonForm(scope, person) {
  const [draft, setDraft] = useDraft("person", scope, /** @type {{name?: string, avatar?: Avatar}} */ ({}));
  const [refusal, setRefusal] = useState(/** @type {import("../../games/contract.js").Refusal | null} */ (null));
  const [isBusy, run] = useLock();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const name = draft.name ?? person.name;
  /** @param {Submit} submit */
  async function send(submit) {
    const answer = await submit(name, draft.avatar ?? null);
    setRefusal(answer);
    if (answer) input.current?.focus();
    else setDraft(null);
  }
  return {
    ...{ scope, name, avatar: draft.avatar ?? person.avatar, refusal, isBusy, input },
    change: (/** @type {typeof draft} */ change) => setDraft((now) => ({ ...now, ...change })),
    send: (/** @type {Submit} */ submit) => run(() => send(submit)),
  };
}

/** @param {{form: ReturnType<typeof usePersonForm>, label: string, isOther?: boolean, autofocus?: boolean, onSubmit: Submit}} props */
export function PersonForm({ form, label, isOther, autofocus, onSubmit }) {
  const problemId = useId();
  const onKeep = (/** @type {Avatar} */ avatar) => form.change({ avatar });
  const workshop = useSheet({ avatar: form.avatar, scope: form.scope, onKeep });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    form.send(onSubmit);
  };
  const input = h("input", {
    ...UNCORRECTED,
    ref: form.input,
    name: "name",
    value: form.name,
    maxLength: 20,
    autofocus,
    autocomplete: "nickname",
    autocapitalize: "words",
    "aria-describedby": problemId,
    "aria-invalid": !!form.refusal,
    onInput: () => form.change({ name: form.input.current?.value }),
  });
  return h(
    "form",
    { class: "stack shell-person-form", onSubmit: submit },
    h(
      Button,
      { class: "shell-remake", onPress: () => workshop.open(loadWorkshop()) },
      h("span", { class: "shell-figure" }, h(Creature, { parts: form.avatar })),
      h("span", { class: "button" }, h(Icon, { icon: "edit" }), t("door.creature")),
    ),
    h(
      "label",
      { class: "field" },
      h("span", { class: "caption" }, t(isOther ? "door.their_name" : "door.name")),
      input,
    ),
    h("p", { id: problemId, class: "problem", role: "alert" }, form.refusal?.text),
    h("button", { class: "button primary big", ...flags({ busy: form.isBusy }) }, label),
    workshop.node,
  );
}

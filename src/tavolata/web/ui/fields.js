// Labelled controls for options. Each shows a choice at once, and `value` again when `onChange` has settled.
import { useId, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { IconButton } from "./controls.js";
import { t } from "./words.js";

/**
 * @template Value
 * @typedef {{label: string, note?: string, value: Value, onChange: (value: Value) => unknown}} Field
 */

/** `h` cannot pass a type on to a component, so the values of a list are `any`. @typedef {Field<any> & {choices: {value: unknown, label: string}[]}} ListField */

/** @type {<Value>(field: Field<Value>) => [Value, (wanted: Value) => Promise<void>]} */
function useChoice({ value, onChange }) {
  const [pending, setPending] = useState(/** @type {{wanted: typeof value} | null} */ (null));
  /** @param {typeof value} wanted */
  async function choose(wanted) {
    const choice = { wanted };
    setPending(choice);
    await onChange(wanted);
    setPending((latest) => (latest === choice ? null : latest));
  }
  return [pending ? pending.wanted : value, choose];
}

/** @param {{label: string, note?: string}} props */
export function Caption({ label, note }) {
  return h("span", { class: "caption" }, label, note && h("small", null, note));
}

/** On or off. @param {Field<boolean>} field */
export function SwitchField(field) {
  const [isOn, choose] = useChoice(field);
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn, onChange: () => choose(!isOn) });
  return h("label", { class: "field inline" }, h(Caption, field), input);
}

/** One of a few, side by side. A value that is not among them leaves none chosen. @param {ListField} field */
export function ChoiceField(field) {
  const name = useId();
  const [chosen, choose] = useChoice(field);
  const labels = field.choices.map(({ value, label }) => {
    const input = h("input", { type: "radio", name, checked: value === chosen, onChange: () => choose(value) });
    return h("label", null, input, h("span", null, label));
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, h(Caption, field)),
    h("div", { class: "choices" }, labels),
  );
}

/** One of many, in a menu. @param {ListField} field */
export function MenuField(field) {
  const [chosen, choose] = useChoice(field);
  const { choices } = field;
  const select = h(
    "select",
    {
      value: choices.findIndex(({ value }) => value === chosen),
      onChange: (/** @type {any} */ { target }) => choose(choices[target.selectedIndex].value),
    },
    choices.map(({ label }, at) => h("option", { value: at }, label)),
  );
  return h("label", { class: "field" }, h(Caption, field), select);
}

/** A whole number, typed or stepped. @param {Field<number> & {min: number, max: number}} field */
export function NumberField(field) {
  const { label, min, max } = field;
  const id = useId();
  const [chosen, choose] = useChoice(field);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {number} wanted */
  function settle(wanted) {
    setTyped(null);
    if (!Number.isNaN(wanted)) choose(Math.min(max, Math.max(min, Math.round(wanted))));
  }
  /** @type {(by: number, icon: string) => import("../vendor/preact.js").VNode<any>} */
  const step = (by, icon) =>
    h(IconButton, { class: "button round", label: t(icon, { label }), icon, onPress: () => settle(chosen + by) });
  const number = h("input", {
    ...{ id, min, max, ref: input, type: "number", inputMode: "numeric", value: typed ?? chosen },
    onInput: () => setTyped(input.current?.value ?? null),
    onChange: () => settle(input.current?.valueAsNumber ?? Number.NaN),
  });
  return h(
    "div",
    { class: "field inline" },
    h("label", { for: id }, h(Caption, field)),
    h("span", { class: "stepper" }, step(-1, "minus"), number, step(1, "plus")),
  );
}

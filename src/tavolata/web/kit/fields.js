// Labelled controls for options. Each calls `change` with the player's choice, and has `show(value)` for the truth.
import { button, h, icon, set } from "./dom.js";
import { t } from "./words.js";

/**
 * @template Value
 * @typedef {HTMLElement & {show: (value: Value) => Field<Value>}} Field
 */

let made = 0;

/** @type {<Value>(element: HTMLElement, draw: (value: Value) => unknown) => Field<Value>} */
function field(element, draw) {
  const whole = Object.assign(element, {
    show(/** @type {any} */ value) {
      draw(value);
      return whole;
    },
  });
  return whole;
}

/** @type {(label: string, note?: string) => HTMLElement} */
const caption = (label, note) => h("span", "caption", label, note && h("small", {}, note));

/** On or off. @type {(label: string, change: (on: boolean) => unknown, note?: string) => Field<boolean>} */
export function switchField(label, change, note) {
  const input = h("input", { type: "checkbox", role: "switch", onchange: (event) => change(event.target.checked) });
  return field(h("label", "field inline", caption(label, note), input), (on) => {
    input.checked = on;
  });
}

/**
 * One of a few, side by side. A value that is not among them leaves none chosen.
 * @type {<Value>(label: string, choices: [Value, string][], change: (value: Value) => unknown, note?: string) => Field<Value>}
 */
export function choiceField(label, choices, change, note) {
  const name = `choice-${made++}`;
  const inputs = choices.map(([value]) => h("input", { type: "radio", name, onchange: () => change(value) }));
  const labels = choices.map(([, text], at) => h("label", {}, inputs[at], h("span", {}, text)));
  return field(h("fieldset", "field", h("legend", {}, caption(label, note)), h("div", "choices", labels)), (value) => {
    for (const [at, input] of inputs.entries()) input.checked = choices[at][0] === value;
  });
}

/**
 * One of many, in a menu.
 * @type {<Value>(label: string, choices: [Value, string][], change: (value: Value) => unknown, note?: string) => Field<Value>}
 */
export function menuField(label, choices, change, note) {
  const options = choices.map(([, text]) => h("option", {}, text));
  const select = h("select", { onchange: (event) => change(choices[event.target.selectedIndex][0]) }, options);
  return field(h("label", "field", caption(label, note), select), (value) => {
    select.selectedIndex = choices.findIndex(([choice]) => choice === value);
  });
}

/**
 * A whole number, typed or stepped.
 * @type {(label: string, range: {min: number, max: number}, change: (value: number) => unknown, note?: string) => Field<number>}
 */
export function numberField(label, { min, max }, change, note) {
  const id = `number-${made++}`;
  let shown = min;
  let isTyping = false;
  const choose = (/** @type {number} */ wanted) => {
    shown = Number.isNaN(wanted) ? shown : Math.min(max, Math.max(min, Math.round(wanted)));
    isTyping = false;
    input.value = String(shown);
    change(shown);
  };
  const input = h("input", { id, type: "number", inputmode: "numeric", min, max });
  set(input, { oninput: () => (isTyping = true), onchange: () => choose(input.valueAsNumber) });
  const step = (/** @type {number} */ by, /** @type {string} */ name) =>
    button({ class: "button round", "aria-label": t(name, { label }) }, () => choose(shown + by), icon(name));
  const stepper = h("span", "stepper", step(-1, "minus"), input, step(1, "plus"));
  return field(h("div", "field inline", h("label", { for: id }, caption(label, note)), stepper), (value) => {
    shown = value;
    if (!isTyping) input.value = String(value);
  });
}

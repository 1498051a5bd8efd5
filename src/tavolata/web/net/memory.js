// What this device remembers. Where the browser blocks storage, the history entry keeps it through a reload.

/** @type {Record<string, unknown>} */
export const unsaved = { ...globalThis.history?.state };

/** @type {<Value>(key: string, otherwise: Value) => Value} */
export function recall(key, otherwise) {
  try {
    return (key in unsaved ? unsaved[key] : JSON.parse(localStorage.getItem(`tavolata.${key}`) ?? "null")) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Null forgets. Returns whether it will outlast this tab. @type {(key: string, value: unknown) => boolean} */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`tavolata.${key}`);
    else localStorage.setItem(`tavolata.${key}`, JSON.stringify(value));
    if (!(key in unsaved)) return true;
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  history.replaceState(unsaved, "");
  return !(key in unsaved);
}

/** One slot holds a value for one scope, so what is kept never grows. @type {<Value>(key: string, scope: string, otherwise: Value) => Value} */
export function recallFor(key, scope, otherwise) {
  const kept = recall(key, { scope, value: otherwise });
  return kept.scope === scope ? kept.value : otherwise;
}

/** @type {(key: string, scope: string, value: unknown) => boolean} */
export const rememberFor = (key, scope, value) => remember(key, value === null ? null : { scope, value });

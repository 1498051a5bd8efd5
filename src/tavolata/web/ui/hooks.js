// Hooks that every kind of screen uses.
import { recallFor, rememberFor } from "../net/memory.js";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "../vendor/hooks.js";

/** @returns {() => void} */
export function useRedraw() {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  return () => redraw(undefined);
}

/** @type {<Value>(store: import("../net/store.js").Store<Value>) => Value} */
export function useStore(store) {
  const redraw = useRedraw();
  const { value } = store;
  useLayoutEffect(() => {
    // A child's effect runs first, and may have changed it.
    if (store.value !== value) redraw();
    return store.listen(redraw);
  }, [store]);
  return value;
}

/**
 * State that starts again whenever one of `inputs` is another. A change by a function is applied at once.
 * @type {<Value>(start: () => Value, inputs: unknown[]) => [Value, (change: Value | ((now: Value) => Value)) => Value]}
 */
export function useStateFor(start, inputs) {
  const redraw = useRedraw();
  const slot = useMemo(() => ({ value: start() }), inputs);
  return [
    slot.value,
    (change) => {
      slot.value = change instanceof Function ? change(slot.value) : change;
      redraw();
      return slot.value;
    },
  ];
}

/**
 * State that a person has typed or made. It is kept on the device until null is set, which discards it, or until
 * something is kept under the same name for another scope, such as another list.
 * @type {<Value>(name: string, scope: string, blank: Value) => [Value, (change: Value | null | ((now: Value) => Value | null)) => void]}
 */
export function useDraft(name, scope, blank) {
  const key = `draft.${name}`;
  const [kept, setKept] = useStateFor(
    () => recallFor(key, scope, /** @type {typeof blank | null} */ (null)),
    [key, scope],
  );
  return [
    kept ?? blank,
    (change) => {
      const value = setKept((now) => (change instanceof Function ? change(now ?? blank) : change));
      rememberFor(key, scope, value);
    },
  ];
}

/** What a promise gives, or null until then. @type {<Value>(load: () => Promise<Value> | null, inputs: unknown[]) => Value | null} */
export function useLoaded(load, inputs) {
  const [loaded, setLoaded] = useStateFor(() => /** @type {any} */ (null), inputs);
  useLayoutEffect(() => void load()?.then((value) => setLoaded(() => value)), inputs);
  return loaded;
}

/** Calls `changed` after each drawing in which `value` is another. @type {<Value>(value: Value, changed: (before: Value) => unknown) => void} */
export function useChange(value, changed) {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) changed(before);
  }, [value]);
}

/** Listens on the window, with the latest `listener`. @type {(type: string, listener: (event: any) => unknown) => void} */
export function useWindowEvent(type, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (/** @type {Event} */ event) => latest.current(event);
    addEventListener(type, relay);
    return () => removeEventListener(type, relay);
  }, [type]);
}

/** `run` does nothing until its last action has settled. @returns {[isBusy: boolean, run: (action: () => unknown) => Promise<void>]} */
export function useLock() {
  const [isBusy, setBusy] = useState(false);
  const isLocked = useRef(false);
  /** @param {() => unknown} action */
  async function run(action) {
    if (isLocked.current) return;
    isLocked.current = true;
    setBusy(true);
    try {
      await action();
    } finally {
      isLocked.current = false;
      setBusy(false);
    }
  }
  return [isBusy, run];
}

/** Calls `rescue` when a drawing has removed or hidden the focused element of `part`. @type {(part: {current: Element | null}, rescue: () => unknown) => void} */
export function useFocusRescue(part, rescue) {
  const focused = document.activeElement;
  const hadFocus = part.current?.contains(focused);
  useLayoutEffect(() => {
    const now = document.activeElement;
    const isLost = now === document.body || (now === focused && !now?.getClientRects().length);
    if (hadFocus && isLost) rescue();
  });
}

// Something that this device keeps, with the version of its format.

import { recall, remember } from "../net/memory.js";
import { useRef } from "../vendor/hooks.js";
import { useRedraw, useWindowEvent } from "./hooks.js";

/** What is kept under `key`. One of another version is set aside, not written over. @type {<Value extends {version: number}>(key: string, blank: Value) => Value} */
export function readVersioned(key, blank) {
  const stored = recall(key, blank);
  if (stored.version === blank.version) return { ...blank, ...stored };
  remember(`${key}.unread`, stored);
  return blank;
}

/**
 * Every tab shows the same, and each change starts from what is stored.
 * @type {<Value extends {version: number}>(key: string, blank: Value) => [Value, (change: (now: Value) => Value) => void]}
 */
export function useVersioned(key, blank) {
  const redraw = useRedraw();
  const latest = useRef(/** @type {typeof blank | null} */ (null));
  function refresh() {
    latest.current = null;
    redraw();
  }
  useWindowEvent("storage", refresh);
  latest.current ??= readVersioned(key, blank);
  return [
    latest.current,
    (change) => {
      remember(key, change(readVersioned(key, blank)));
      refresh();
    },
  ];
}

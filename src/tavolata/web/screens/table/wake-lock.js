import { useRedraw, useWindowEvent } from "../../ui/hooks.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";

/** Keeps the display on. @param {boolean} isWanted */
export function useWakeLock(isWanted) {
  const lock = useRef(/** @type {Promise<WakeLockSentinel | undefined> | undefined} */ (undefined));
  // The browser lets go of the lock whenever the page is hidden.
  useWindowEvent("visibilitychange", useRedraw());
  const isNeeded = isWanted && !document.hidden;

  useLayoutEffect(() => {
    if (!isNeeded) return;
    // Safari agrees only just after a tap, so a refusal is forgotten and the next drawing asks again.
    lock.current ??= navigator.wakeLock?.request().catch(() => {
      lock.current = undefined;
      return undefined;
    });
  });
  useLayoutEffect(() => {
    if (!isNeeded) return;
    return () => {
      lock.current?.then((held) => held?.release());
      lock.current = undefined;
    };
  }, [isNeeded]);
}

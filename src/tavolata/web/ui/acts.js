// News acted out on a shared screen, one act at a time. Play never waits for it: when moves come faster, it catches up.
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { useRedraw } from "./hooks.js";

/**
 * A game adds what it needs to draw the act.
 * @typedef {object} Timed
 * @property {number} ms How long it lasts when there is no hurry.
 * @property {boolean} [isKey] It is shown however far behind the screen is: a last card, a round's end.
 */

/** The most that the latest news waits for earlier acts, key ones aside. */
export const MAX_LAG_MS = 2500;
/** No act can be taken in when it is played faster than this. */
const TOP_SPEED = 2.5;

const total = (/** @type {Timed[]} */ acts) => acts.reduce((sum, { ms }) => sum + ms, 0);

/**
 * The acts still to come when more news arrives: hurried, and without the oldest if that is not enough.
 * @type {<Act extends Timed>(waiting: (Act & {speed: number})[]) => (Act & {speed: number})[]}
 */
export function caughtUp(waiting) {
  const minor = waiting.filter(({ isKey }) => !isKey);
  const fits = (/** @type {unknown} */ _, /** @type {number} */ at) => total(minor.slice(at)) / TOP_SPEED <= MAX_LAG_MS;
  const kept = minor.filter(fits);
  const speed = Math.max(1, total(kept) / MAX_LAG_MS);
  return waiting.flatMap((act) => {
    if (act.isKey) return [act];
    return kept.includes(act) ? [{ ...act, speed }] : [];
  });
}

/**
 * The act to show now, or null when the screen has caught up. It lasts `ms / speed`, so scale its motion by that, and
 * use its `id` as a key. With motion turned off the same acts come, to be shown as stills.
 * @template {Timed} Act
 * @param {unknown[]} news The latest. An empty array, as after a reconnect, brings no act.
 * @param {() => Act[]} actsOf What that news calls for.
 * @param {(end: Promise<unknown>) => void} waitFor Is told when the last act will be over.
 * @returns {(Act & {id: number, speed: number}) | null}
 */
export function useActs(news, actsOf, waitFor) {
  const redraw = useRedraw();
  const { current: show } = useRef({
    news: /** @type {unknown[] | null} */ (null),
    acts: /** @type {(Act & {id: number, speed: number})[]} */ ([]),
    count: 0,
    onEnd: () => {},
  });
  // While drawing, so that no frame shows the new table before the acts that lead to it.
  if (show.news !== news) {
    show.news = news;
    const fresh = news.length ? actsOf().map((act) => ({ ...act, id: ++show.count, speed: 1 })) : [];
    if (fresh.length) show.acts = [...show.acts.slice(0, 1), ...caughtUp(show.acts.slice(1)), ...fresh];
  }
  const act = show.acts[0] ?? null;
  useLayoutEffect(() => {
    if (act) waitFor(new Promise((resolve) => Object.assign(show, { onEnd: resolve })));
  }, [news]);
  useLayoutEffect(() => {
    if (!act) return show.onEnd();
    const timer = setTimeout(() => {
      show.acts = show.acts.slice(1);
      redraw();
    }, act.ms / act.speed);
    return () => clearTimeout(timer);
  }, [act?.id]);
  return act;
}

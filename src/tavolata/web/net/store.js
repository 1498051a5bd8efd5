/**
 * A value that lives outside any screen, and tells its listeners when it is replaced.
 * @template Value
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {Value} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Value} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener();
  }

  /** Returns what stops the listening. @param {() => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

import { readFileSync } from "node:fs";

/** A device whose storage holds the sample of this name, as release 1.1 wrote it. Returns the storage. */
export function deviceWith(name) {
  const sample = readFileSync(new URL(`../formats/1.1/${name}.json`, import.meta.url), "utf8");
  const items = new Map([[`tavolata.${name}`, sample]]);
  const value = { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => items.set(key, text) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return items;
}

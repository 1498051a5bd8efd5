import { readdirSync, readFileSync } from "node:fs";
import { books, language } from "../../src/tavolata/web/ui/words.js";

const WEB = new URL("../../src/tavolata/web/", import.meta.url);

/** Makes the page's modules speak this language, from every folder's words. */
export function useWords(code) {
  for (const path of readdirSync(WEB, { recursive: true })) {
    const folder = new RegExp(`^(.*?)/?locales/${code}\\.json$`).exec(path)?.[1];
    if (folder !== undefined) books.set(`${folder}:${code}`, JSON.parse(readFileSync(new URL(path, WEB), "utf8")));
  }
  language.set(code);
}

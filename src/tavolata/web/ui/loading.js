// Fetching the words and styles of a folder when it is first needed. Paths are from web/.
import { books, language } from "./words.js";

/** @type {Set<string>} */
const folders = new Set([""]);
/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} folder */
export async function loadWords(folder, wanted = language.value) {
  folders.add(folder);
  const key = `${folder}:${wanted}`;
  if (books.has(key)) return;
  const response = await fetch(`/static/${folder && `${folder}/`}locales/${wanted}.json`);
  books.set(key, await response.json());
}

/** @param {import("../locales/languages.js").LanguageCode} wanted */
export async function setLanguage(wanted) {
  await Promise.all([...folders].map((folder) => loadWords(folder, wanted)));
  document.documentElement.lang = wanted;
  language.set(wanted);
}

/** @param {string} path */
export function loadStyle(path) {
  const loading = styles.get(path) ?? addStyle(path);
  styles.set(path, loading);
  return loading;
}

/** @param {string} path */
function addStyle(path) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${path}` });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      styles.delete(path);
      link.remove();
      reject(new Error(`${path} did not load`));
    };
  });
}

/**
 * A folder's module, once its words and its style sheet, which is named after the folder, have come too.
 * @type {<Module>(folder: string, module: Promise<Module>) => Promise<Module>}
 */
export async function loadFolder(folder, module) {
  const name = folder.split("/").pop();
  const [loaded] = await Promise.all([module, loadWords(folder), loadStyle(`${folder}/${name}.css`)]);
  return loaded;
}

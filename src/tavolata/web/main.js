// From an address to its screen.
import { FALLBACK_LANGUAGE, LANGUAGE_CODES } from "./locales/languages.js";
import { cleanCode } from "./net/api.js";
import { recall } from "./net/memory.js";
import { OldBrowserScreen } from "./screens/door/old-browser.js";
import { HomeScreen } from "./screens/home/home.js";
import { LazyScreen, visits } from "./screens/page.js";
import { TableScreen } from "./screens/table/table.js";
import { applyPreferences, canPlay, fitToKeyboard } from "./ui/display.js";
import { useStore } from "./ui/hooks.js";
import { setLanguage } from "./ui/loading.js";
import { language } from "./ui/words.js";
import { h, render } from "./vendor/preact.js";

const loadReplay = async () => (await import("./screens/replay/replay.js")).ReplayScreen;
const loadBox = async () => (await import("./screens/box/box.js")).load();
const loadDaily = async () => (await import("./screens/daily/daily.js")).load();

function App() {
  useStore(language);
  const key = useStore(visits);
  const [, place, typed = "", part, number] = location.pathname.split("/");
  if (place === "box") return h(LazyScreen, { key, load: loadBox });
  if (place === "daily") return h(LazyScreen, { key, load: loadDaily });
  const code = cleanCode(typed.replaceAll("%20", ""));
  if (!code) return h(HomeScreen, { key });
  if (!canPlay && part !== "screen") return h(OldBrowserScreen, { key, code });
  if (part === "replay") return h(LazyScreen, { key, load: loadReplay, code, number: Number(number) });
  return h(TableScreen, { key, code, isScreen: part === "screen" });
}

function preferredLanguage() {
  const wishes = [recall("language", ""), ...navigator.languages].map((tag) => tag.split("-")[0]);
  const known = wishes.flatMap((wish) => LANGUAGE_CODES.filter((code) => code === wish));
  return known[0] ?? FALLBACK_LANGUAGE;
}

/** @param {HTMLElement} app */
async function start(app) {
  applyPreferences();
  fitToKeyboard();
  await setLanguage(preferredLanguage());
  render(h(App, null), app);
  navigator.serviceWorker?.register("/sw.js").catch(() => {});
}

// preflight.js takes it away where Tavolata cannot run.
const app = document.getElementById("app");
if (app) start(app);

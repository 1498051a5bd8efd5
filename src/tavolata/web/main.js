// From an address to its page.
import { language, setLanguage } from "./kit/words.js";
import { showHome } from "./shell/home.js";
import { applyPreferences, cleanCode, fitToKeyboard, showUnreachable } from "./shell/page.js";
import { Visit } from "./shell/visit.js";

let stay = new AbortController();

function route() {
  stay.abort();
  stay = new AbortController();
  const { signal } = stay;
  const [, , typed = "", part, number] = location.pathname.split("/");
  const code = cleanCode(typed.replaceAll("%20", ""));
  document.documentElement.toggleAttribute("data-screen", false);
  if (!code) showHome();
  else if (part !== "replay") new Visit(code, part === "screen", signal);
  else import("./shell/replay.js").then(({ showReplay }) => showReplay(code, Number(number), signal), showUnreachable);
}

applyPreferences();
fitToKeyboard();
await setLanguage(language);
addEventListener("popstate", route);
route();
navigator.serviceWorker?.register("/sw.js").catch(() => {});

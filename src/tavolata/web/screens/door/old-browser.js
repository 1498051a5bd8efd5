// In place of the door, for a browser that can show the shared screen but not a player's table.
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { HomeBar, Link, Page } from "../page.js";

/** @param {{code: string}} props */
export function OldBrowserScreen({ code }) {
  return h(
    Page,
    { view: "door", header: h(HomeBar, null), isScreen: true },
    h(
      "div",
      { class: "shell-column shell-centred" },
      h("h1", null, t("old.title")),
      h("p", null, t("old.play")),
      h("p", null, t("old.screen")),
      h(Link, { href: `/t/${code}/screen`, class: "button primary big" }, t("door.screen")),
    ),
  );
}

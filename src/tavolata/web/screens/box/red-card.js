// Three lists to choose from, or the one that was chosen.
import { ListTitle } from "../../games/cracklist/cards.js";
import { levelName } from "../../games/cracklist/tableless/referee.js";
import { Button } from "../../ui/controls.js";
import { useFocusRescue } from "../../ui/hooks.js";
import { useTapGuard } from "../../ui/tap-guard.js";
import { useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { t } from "./words.js";

/** @import { Topic } from "./evening.js" */

/** @param {{lang: string, card: Topic[], chosen: Topic | null, onChoose: (topic: Topic) => void, onDeal: () => void}} props */
export function RedCard({ lang, card, chosen, onChoose, onDeal }) {
  const part = useRef(/** @type {HTMLElement | null} */ (null));
  useFocusRescue(part, () => part.current?.focus());
  useTapGuard(chosen?.id ?? card[0]?.id);
  const offers = card.map((topic) =>
    h(
      Button,
      { class: "cl-offer", onPress: () => onChoose(topic) },
      h("b", { lang, translate: false, "data-emoji": topic.emoji || undefined }, topic.title),
      h("small", null, levelName(topic.level)),
    ),
  );
  return h(
    "section",
    { class: "cl-list", ref: part, tabIndex: -1, "aria-label": t("list") },
    h(
      "p",
      { class: "cl-caption" },
      h("small", null, chosen ? levelName(chosen.level) : t("choose")),
      h(Button, { class: "box-deal", onPress: () => onDeal() }, t("deal")),
    ),
    h(
      "div",
      { class: "box-lists", "aria-live": "polite" },
      chosen ? h(ListTitle, { tag: "h2", title: chosen.title, emoji: chosen.emoji, lang }) : offers,
    ),
  );
}

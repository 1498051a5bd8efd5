// The header of every screen inside a table: the menu, reactions and the rules.
import { GAMES } from "../../games/registry.js";
import { personOf } from "../../net/table-state.js";
import { Button, IconButton } from "../../ui/controls.js";
import { animate } from "../../ui/effects.js";
import { useWindowEvent } from "../../ui/hooks.js";
import { announce } from "../../ui/messages.js";
import { useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";
import { Link, loadRulesSheet } from "../page.js";
import { Notices } from "./notices.js";

/** @typedef {import("./table.js").Table} Table */

const EMOJI = ["👏", "😂", "😱", "🤔", "❤️", "😈"];
const REACTION_MS = 2500;

/** The table's sheets are fetched when somebody first asks for one. @param {keyof typeof import("../menu/menu.js")} name */
export const loadSheet = async (name) => (await import("../menu/menu.js"))[name];

/** How to play. Somebody alone with bots may read in peace: the game waits. @param {string} game */
export async function loadTableRules(game) {
  const RulesSheet = await loadRulesSheet(game);
  return (/** @type {{table: Table, onClose: () => void}} */ { table: { room, you, ask }, onClose }) => {
    useLayoutEffect(() => {
      const isAlone = you.host && room.people.length === you.people.length;
      if (!isAlone || room.phase !== "playing" || room.paused) return;
      ask({ type: "pause" }, { quiet: true });
      return () => void ask({ type: "resume" }, { quiet: true });
    }, []);
    return h(RulesSheet, { onClose });
  };
}

/** @param {{table: Table, hint?: import("./notices.js").Hint | null}} props */
export function TableBar({ table, hint }) {
  const { room, you, game, reactions } = table;
  const sheet = useSheet({ table });
  const title = game
    ? h("span", { class: "shell-brand" }, GAMES[game.name].title)
    : h(Link, { href: "/", class: "shell-brand" }, "Tavolata");
  const bar = h(
    "div",
    { class: "shell-bar" },
    h(IconButton, { label: t("menu"), icon: "menu", onPress: () => sheet.open(loadSheet("MenuSheet")) }),
    h("span", { class: "shell-bar-title" }, title),
    you.people.length > 0 &&
      h(ReactionTray, { onReact: (emoji) => table.tell({ type: "react", person: you.people[0], emoji }) }),
    h(IconButton, { label: t("rules"), icon: "help", onPress: () => sheet.open(loadTableRules(room.game)) }),
  );
  const bubbles = reactions
    .filter(({ at }) => performance.now() - at < REACTION_MS)
    .map((reaction) => h(Bubble, { key: reaction.at, name: nameOf(room, reaction), emoji: reaction.emoji }));
  return [
    bar,
    h(Notices, { table, hint }),
    h("div", { class: "shell-floats", "aria-hidden": true }, bubbles),
    sheet.node,
  ];
}

/** @type {(room: Table["room"], reaction: Table["reactions"][0]) => string} */
function nameOf(room, reaction) {
  const who =
    "person" in reaction ? personOf(room, reaction.person) : room.seats.find(({ id }) => id === reaction.seat);
  return who?.name ?? "";
}

/** @param {{onReact: (emoji: string) => void}} props */
function ReactionTray({ onReact }) {
  const [isOpen, setOpen] = useState(false);
  const whole = useRef(/** @type {HTMLDivElement | null} */ (null));
  useWindowEvent("keydown", ({ key }) => key === "Escape" && setOpen(false));
  useWindowEvent("click", (event) => event.composedPath().includes(whole.current) || setOpen(false));
  /** @param {string} emoji */
  function react(emoji) {
    onReact(emoji);
    setOpen(false);
    whole.current?.querySelector("button")?.focus();
  }
  const choices = EMOJI.map((emoji) => h(Button, { class: "button round quiet", onPress: () => react(emoji) }, emoji));
  return h(
    "div",
    { ref: whole },
    h(IconButton, { label: t("react"), icon: "smile", "aria-expanded": isOpen, onPress: () => setOpen(!isOpen) }),
    isOpen && h("div", { class: "shell-tray" }, choices),
  );
}

/** @param {{name: string, emoji: string}} props */
function Bubble({ name, emoji }) {
  const [isGone, setGone] = useState(false);
  const bubble = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    announce(`${name}: ${emoji}`);
    animate(bubble.current, { transform: ["scale(0.2) rotate(-20deg)", "scale(1.25) rotate(6deg)", "none"] }, 400);
    setTimeout(() => setGone(true), REACTION_MS);
  }, []);
  return isGone ? null : h("p", { ref: bubble }, h("bdi", null, name), h("b", null, emoji));
}

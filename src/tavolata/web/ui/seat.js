import { Portrait } from "../art/creatures.js";
import { h } from "../vendor/preact.js";
import { flags, Icon } from "./controls.js";
import { t } from "./words.js";

/** A creature's face on a plate, `--avatar` wide. It is decorative. @param {{parts: readonly number[]}} props */
export function Avatar({ parts }) {
  return h("span", { class: "avatar", style: { "--hue": (parts[0] * 67 + 30) % 360 } }, h(Portrait, { parts }));
}

/** Where another name starts alike, it is that start which gives way: "Gio…i" and "Gio…a". @param {{name: string, sharedStart?: number}} props */
function Name({ name, sharedStart }) {
  if (!sharedStart) return h("bdi", { class: "name", translate: false }, name);
  const start = h("span", { class: "start" }, name.slice(0, sharedStart));
  const end = h("span", { class: "end" }, name.slice(sharedStart));
  return h("bdi", { class: "name alike", translate: false, role: "img", "aria-label": name }, start, end);
}

/**
 * A face and a name: a row, or with the class "stacked" a column. A long name is cut to the width that it is given.
 * @param {object} props
 * @param {{id?: number, name: string, avatar: readonly number[], bot?: string | null, present?: boolean, sharedStart?: number}} props.who
 * @param {boolean} [props.isActive] The table is waiting for them.
 * @param {boolean} [props.isYou]
 * @param {string} [props.class]
 */
export function SeatChip({ who, isActive, isYou, class: classes }) {
  const mark = who.bot ? "bot" : who.present === false ? "away" : undefined;
  const said = [isYou && t("mark.you"), mark && t(`mark.${mark}`)].filter(Boolean).join(", ");
  const badge = mark && h("span", { class: "mark", title: t(`mark.${mark}`) }, h(Icon, { icon: mark }));
  return h(
    "seat-chip",
    { class: classes, "data-id": who.id, "data-mark": mark, ...flags({ active: isActive, you: isYou }) },
    h("span", { class: "face" }, h(Avatar, { parts: who.avatar }), badge),
    h(Name, who),
    said && h("span", { class: "unseen" }, ` (${said})`),
  );
}

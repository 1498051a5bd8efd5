// The host's controls over time: a seat's pace, and the clock of the game under way.
import { runsTable } from "../../net/table-state.js";
import { ChoiceField, MenuField } from "../../ui/fields.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../table/table.js").Table} Table */

const PACES = ["normal", "relaxed", "child"];
const SPEEDS = ["fast", "normal", "slow", "off"];

/** @param {{table: Table, seat: import("../../types/table.js").SeatView}} props */
export function PaceField({ table: { you, ask }, seat }) {
  if (!runsTable(you) || !seat.people.length) return null;
  return [
    h(ChoiceField, {
      label: t("pace"),
      choices: PACES.map((value) => ({ value, label: t(`pace.${value}`) })),
      value: seat.pace,
      onChange: (pace) => ask({ type: "set_pace", seat: seat.id, pace }),
    }),
    h("p", { class: "note", role: "status" }, t(`pace.${seat.pace}.note`)),
  ];
}

/** @param {{table: Table}} props */
export function ClockField({ table: { room, ask } }) {
  return h(MenuField, {
    label: t("clock"),
    choices: SPEEDS.map((value) => ({ value, label: t(`clock.${value}`) })),
    value: room.clock,
    onChange: (speed) => ask({ type: "set_clock", speed }),
  });
}

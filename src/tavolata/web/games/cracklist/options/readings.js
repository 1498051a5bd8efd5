// A file or a pasted text, read by the server. Nothing is added until the host has seen it, and said which way it reads.
import { request } from "../../../net/api.js";
import { Button } from "../../../ui/controls.js";
import { Sheet } from "../../../ui/sheet.js";
import { useState } from "../../../vendor/hooks.js";
import { h } from "../../../vendor/preact.js";
import { Summaries, t, useAttempts } from "./parts.js";
import { requireSendable } from "./table-lists.js";

/** @typedef {import("./saved.js").OwnList} OwnList */
/** @typedef {{layout: string, lists: OwnList[]}} Reading */
/** `fault` is why the likeliest layout gave no reading. @typedef {{file: File, readings: Reading[], fault?: import("../../../net/api.js").Problem}} Found */

const LAYOUTS = ["blocks", "titles", "answers", "columns", "rows", "pairs"];
const LISTS_IN_A_CHOICE = 3;

/** @type {(file: File, layout?: string) => Promise<Response>} */
const send = (file, layout = "") => request(`lists/read?${new URLSearchParams({ name: file.name, layout })}`, file);

/** Adds those that give other lists. @type {(file: File, known: Reading[], layouts: string[]) => Promise<Reading[]>} */
async function withLayouts(file, known, layouts) {
  const readings = new Map(known.map((reading) => [JSON.stringify(reading.lists), reading]));
  for (const layout of layouts) {
    try {
      const lists = await (await send(file, layout)).json();
      if (!readings.has(JSON.stringify(lists))) readings.set(JSON.stringify(lists), { layout, lists });
    } catch (/** @type {any} */ fault) {
      if (!fault.code?.startsWith("lists_")) throw fault;
    }
  }
  return [...readings.values()];
}

/** Rejects with the cause if no layout can read it. @type {(file: File) => Promise<Found>} */
export async function readingsOf(file) {
  requireSendable(file);
  const answer = await send(file).catch((fault) => fault);
  const others = answer.headers?.get("Tavolata-Other-Layouts")?.split(",") ?? [];
  if (answer instanceof Response) {
    const first = { layout: answer.headers.get("Tavolata-Layout") ?? "", lists: await answer.json() };
    return { file, readings: await withLayouts(file, [first], others) };
  }
  if (!others.length) throw answer;
  return { file, readings: await withLayouts(file, [], others), fault: answer };
}

/** @param {{lobby: import("../../contract.js").Lobby, found: Found, onAdd: (lists: OwnList[]) => Promise<void>, onClose: () => void}} props */
export function ReadingsSheet({ lobby, found: { file, fault, ...found }, onAdd, onClose }) {
  const [every, setEvery] = useState(/** @type {Reading[] | null} */ (null));
  const { attempt, alert } = useAttempts(lobby);
  const readings = every ?? found.readings;
  const add = (/** @type {OwnList[]} */ lists) => attempt(() => onAdd(lists).then(onClose));
  const findAll = attempt(async () => setEvery(await withLayouts(file, readings, LAYOUTS)));
  const otherWays = !every && h(Button, { class: "button quiet", onPress: findAll }, t("reading.other"));
  const cancel = h(Button, { onPress: onClose }, t("cancel"));

  if (readings.length === 1 && !fault && !every) {
    const [{ lists }] = readings;
    const count = lists.length;
    const agree = h(Button, { class: "button primary", onPress: add(lists) }, t("preview.add", { count }));
    const foot = h("div", { class: "actions" }, cancel, agree);
    return h(Sheet, { title: t("preview", { count }), onClose }, h(Summaries, { lists }), otherWays, alert, foot);
  }
  const choices = readings.map(({ layout, lists }) => {
    const isOneList = lists.length === 1 && lists[0].answers.length > 0 && layout !== "answers";
    const name = isOneList ? t("layout.one", { title: lists[0].title }) : t(`layout.${layout}`);
    return h(
      "section",
      { class: "panel stack cl-reading", "aria-label": name },
      h("h3", null, name),
      h(Summaries, { lists, most: LISTS_IN_A_CHOICE }),
      h(Button, { class: "button primary", onPress: add(lists) }, t("reading.this", { count: lists.length })),
    );
  });
  return h(
    Sheet,
    { title: t("reading.ask"), onClose },
    fault
      ? h("p", { class: "problem" }, lobby.explain(fault))
      : h("p", null, t("reading.note", { count: readings.length })),
    alert,
    choices,
    otherWays,
    h("div", { class: "actions" }, cancel),
  );
}

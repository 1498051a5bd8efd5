// Where somebody who is not at the table yet gives a name, or asks for their seat back.
import { GAMES } from "../../games/registry.js";
import { recall, remember } from "../../net/memory.js";
import { Button } from "../../ui/controls.js";
import { useSheet } from "../../ui/sheet.js";
import { listed, t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { HomeBar, Link, Page } from "../page.js";
import { Notices } from "../table/notices.js";
import { ClaimSheet, PendingClaim } from "./claims.js";
import { freeAvatar, PersonForm, usePersonForm } from "./person-form.js";

/** @typedef {import("../table/table.js").Table} Table */

const NAMES_SHOWN = 4;

/** @param {{table: Table, isScreen: boolean}} props */
export function DoorScreen({ table, isScreen }) {
  const { room, you, ask } = table;
  const ownAvatar = recall("avatar", /** @type {import("./person-form.js").Avatar | null} */ (null));
  const form = usePersonForm("self", { name: recall("name", ""), avatar: ownAvatar ?? freeAvatar(room) });
  const sheet = useSheet({ table });
  const claim = room.claims.find(({ id }) => id === you.claim);
  const isWaiting = you.claim !== null;
  const isOpen = !isWaiting && !room.locked && !isScreen;
  const hasCompany = room.people.length > 0;
  const isNameTaken = form.refusal?.code === "name_taken";

  /** @type {(spectate: boolean) => import("./person-form.js").Submit} */
  const join = (spectate) => async (name, avatar) => {
    if (avatar) remember("avatar", avatar);
    const refusal = await ask({ type: "join", name, avatar: avatar ?? ownAvatar, spectate }, { quiet: true });
    if (!refusal) remember("name", name.trim());
    return refusal;
  };

  const news = h(
    "div",
    { class: "stack", "aria-live": "polite" },
    table.farewell && h("p", { class: "panel problem" }, t(table.farewell)),
    isOpen && hasCompany && h("p", { class: "note" }, company(room)),
    isOpen && room.phase === "playing" && h("p", { class: "note" }, t("door.late")),
    !isWaiting && room.locked && h("p", { class: "panel" }, t("error.locked")),
    isWaiting && isScreen && h("p", { class: "panel" }, t("screen.waiting")),
    isWaiting && isScreen && h("p", { class: "shell-claim-number" }, you.claim),
    claim && h(PendingClaim, { table, claim }),
  );
  const claimButton = h(
    Button,
    { class: isNameTaken ? "button" : "button quiet", onPress: () => sheet.open(ClaimSheet) },
    t(isNameTaken ? "claim.is_you" : "claim.start"),
  );
  const otherWays = h(
    "div",
    { class: "row shell-ways" },
    claim && h(Button, { onPress: () => ask({ type: "settle", claim: claim.id, approve: false }) }, t("cancel")),
    !isWaiting && !isScreen && hasCompany && claimButton,
    !isWaiting && isScreen && !room.locked && h(Button, { onPress: () => ask({ type: "watch" }) }, t("door.screen")),
    isOpen && hasCompany && h(Button, { class: "button quiet", onPress: () => form.send(join(true)) }, t("door.watch")),
    isOpen && h(Link, { href: `/t/${room.code}/screen`, class: "button quiet" }, t("door.screen")),
  );
  return h(
    Page,
    { view: "door", header: [h(HomeBar, null), h(Notices, { table })] },
    h(
      "div",
      { class: "shell-column shell-centred" },
      h("h1", null, t("door.title", { game: GAMES[room.game].title })),
      news,
      isOpen && h(PersonForm, { form, label: t("door.sit"), onSubmit: join(false) }),
      otherWays,
    ),
    sheet.node,
  );
}

/** "Anna, Bruno, Carla and 2 others are at the table." @param {Table["room"]} room */
function company({ people }) {
  const names = people.map(({ name }) => name);
  const few = names.slice(0, NAMES_SHOWN - 1);
  const shown = names.length > NAMES_SHOWN ? [...few, t("door.others", { count: names.length - few.length })] : names;
  return t("door.company", { names: listed(shown), count: names.length });
}

/** A personal link has been opened on a device that has a seat of its own. @param {{name: string, onAnswer: (isTaken: boolean) => void}} props */
export function OfferScreen({ name, onAnswer }) {
  return h(
    Page,
    { view: "offer", header: h(HomeBar, null) },
    h(
      "div",
      { class: "shell-column shell-centred" },
      h("h1", null, t("offer.title", { name })),
      h("p", null, t("offer.text", { name })),
      h(Button, { class: "button primary big", onPress: () => onAnswer(false) }, t("offer.keep")),
      h(Button, { onPress: () => onAnswer(true) }, t("offer.take", { name })),
    ),
  );
}

// Where somebody who is not at the table yet gives a name, or asks for their seat back.
import { creature } from "../art/creatures.js";
import { GAMES } from "../games/registry.js";
import { button, fill, h, icon, locked, set } from "../kit/dom.js";
import { recall, remember } from "../kit/memory.js";
import { SeatChip } from "../kit/seat.js";
import { openSheet } from "../kit/sheet.js";
import { listed, t } from "../kit/words.js";
import { arrange, buttonBlock, homeBar, link, present, sayUnreachable, textBlock } from "./page.js";

/** @import { Refusal } from "../games/contract.js" */
/** @import { Visit } from "./visit.js" */
/** @typedef {[number, number, number]} Avatar */

/**
 * A creature to change, a name to type, and one button.
 * @param {{name: string, avatar: Avatar, isOther?: boolean}} start `isOther` if it is not the typist's own name.
 * @param {string} label
 * @param {(name: string, made: Avatar | null) => Promise<Refusal | null>} submit `made` is what came of the workshop.
 */
export function personForm(start, label, submit) {
  /** @type {Avatar | null} */
  let made = null;
  const figure = h("span", "shell-figure");
  const draw = () => fill(figure, creature(made ?? start.avatar));
  const remake = async () => {
    const workshop = await import("../workshop/workshop.js").catch(sayUnreachable);
    made = (await workshop?.openWorkshop(made ?? start.avatar)) ?? made;
    draw();
  };
  const problem = h("p", { id: "name-problem", class: "problem", role: "alert" });
  const input = h("input", { name: "name", maxlength: 20, autocomplete: "nickname", value: start.name });
  set(input, { autocapitalize: "words", spellcheck: "false", enterkeyhint: "go", "aria-describedby": problem.id });
  const send = async (action = submit) => {
    const refusal = await action(input.value, made);
    fill(problem, refusal?.text);
    set(input, { "aria-invalid": !!refusal });
    if (refusal) input.focus();
  };
  const enter = h("button", "button primary big", label);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    locked(enter, send);
  };
  const form = h(
    "form",
    { class: "stack shell-person-form", onsubmit },
    button("shell-remake", remake, draw(), h("span", "button", icon("edit"), t("door.creature"))),
    h("label", "field", h("span", "caption", t(start.isOther ? "door.their_name" : "door.name")), input),
    problem,
    enter,
  );
  const offer = (/** @type {Avatar} */ avatar) => {
    if (String(avatar) === String(start.avatar)) return;
    start.avatar = avatar;
    draw();
  };
  return { form, send, offer };
}

/** A creature that nobody here has. @type {(visit: Visit) => Avatar} */
export function freeAvatar({ room }) {
  const heads = [...room.people, ...room.seats].map(({ avatar }) => avatar[0]);
  const free = [...Array(16).keys()].find((head) => !heads.includes(head)) ?? room.people.length % 16;
  return [free, free, free];
}

/** @type {(visit: Visit) => import("./visit.js").Screen} */
export function doorScreen(visit) {
  const own = recall("avatar", /** @type {Avatar | null} */ (null));
  let isNameTaken = false;
  /** @type {(spectate: boolean) => Parameters<typeof personForm>[2]} */
  const join = (spectate) => async (name, made) => {
    if (made) remember("avatar", made);
    const refusal = await visit.ask({ type: "join", name, avatar: made ?? own, spectate }, { quiet: true });
    isNameTaken = refusal?.code === "name_taken";
    if (refusal) update();
    else remember("name", name.trim());
    return refusal;
  };
  const start = { name: recall("name", ""), avatar: own ?? freeAvatar(visit) };
  const { form, send, offer } = personForm(start, t("door.sit"), join(false));
  const [heading, above, below] = [
    h("h1"),
    h("div", { class: "stack", "aria-live": "polite" }),
    h("div", "row shell-ways"),
  ];

  function update() {
    const { room, you, farewell, isScreen } = visit;
    const claim = room.claims.find(({ id }) => id === you.claim);
    const names = room.people.map(({ name }) => name);
    const company = names.length > 4 ? [...names.slice(0, 3), t("door.others", { count: names.length - 3 })] : names;
    const isOpen = !claim && !room.locked && !isScreen;
    fill(heading, t("door.title", { game: GAMES[room.game].title }));
    offer(own ?? freeAvatar(visit));
    form.hidden = !isOpen;
    arrange(above, [
      !claim && farewell && textBlock(farewell, "panel problem"),
      isOpen && names.length > 0 && textBlock(t("door.company", { names: listed(company), count: names.length })),
      isOpen && room.phase === "playing" && textBlock(t("door.late")),
      !claim && !isOpen && textBlock(t(room.locked ? "error.locked" : "error.room_full"), "panel"),
      claim && textBlock(t("claim.waiting", { name: visit.person(claim.person)?.name ?? "" }), "panel"),
      claim && textBlock(String(claim.id), "shell-claim-number"),
    ]);
    const canClaim = !claim && !isScreen && names.length > 0;
    arrange(below, [
      claim && buttonBlock(t("cancel"), () => visit.ask({ type: "settle", claim: claim.id, approve: false })),
      canClaim && isNameTaken && buttonBlock(t("claim.is_you"), () => openClaims(visit)),
      canClaim && !isNameTaken && buttonBlock(t("claim.start"), () => openClaims(visit), "button quiet"),
      isOpen && names.length > 0 && buttonBlock(t("door.watch"), () => send(join(true)), "button quiet"),
      isOpen && ["screen", () => link(`/t/${visit.code}/screen`, "button quiet", t("door.screen"))],
    ]);
  }

  update();
  present(
    "door",
    [homeBar(), visit.frame.notices],
    h("div", "shell-column shell-centred", heading, above, form, below),
  );
  return { update };
}

/** @param {Visit} visit */
function openClaims(visit) {
  const claim = async (/** @type {number} */ person) => {
    visit.farewell = "";
    await visit.ask({ type: "claim", person });
    sheet.close();
  };
  const people = [...visit.room.people].sort((one, other) => Number(one.present) - Number(other.present));
  const sheet = openSheet(
    t("claim.who"),
    h("p", {}, t("claim.how")),
    people.map((person) => button("button shell-person", () => claim(person.id), new SeatChip().show(person))),
  );
}

// Asking for a seat back, from a device that does not hold it.
import { personOf } from "../../net/table-state.js";
import { Button, flags, UNCORRECTED } from "../../ui/controls.js";
import { useLock } from "../../ui/hooks.js";
import { SeatChip } from "../../ui/seat.js";
import { Sheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { useRef, useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../table/table.js").Table} Table */

/** @param {{table: Table, onClose: () => void}} props */
export function ClaimSheet({ table, onClose }) {
  const claim = (/** @type {number} */ person) => table.ask({ type: "claim", person }).then(onClose);
  const awayFirst = [...table.room.people].sort((one, other) => Number(one.present) - Number(other.present));
  return h(
    Sheet,
    { title: t("claim.who"), onClose },
    h("p", null, t("claim.how")),
    awayFirst.map((who) =>
      h(Button, { key: who.id, class: "button shell-person", onPress: () => claim(who.id) }, h(SeatChip, { who })),
    ),
  );
}

/** @param {{table: Table, claim: import("../../types/table.js").ClaimView}} props */
export function PendingClaim({ table, claim }) {
  const name = personOf(table.room, claim.person)?.name ?? "";
  const isHosts = claim.person === table.room.host;
  return [
    h("p", { class: "panel" }, t(isHosts ? "claim.waiting.host" : "claim.waiting", { name })),
    h("p", { class: "shell-claim-number" }, claim.id),
    isHosts && h(ReturnCodeForm, { table, person: claim.person }),
  ];
}

/** @param {{table: Table, person: number}} props */
function ReturnCodeForm({ table, person }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [problem, setProblem] = useState("");
  const [isBusy, run] = useLock();
  async function send() {
    const refusal = await table.ask({ type: "claim", person, code: input.current?.value ?? "" }, { quiet: true });
    setProblem(refusal?.text ?? "");
  }
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(send);
  };
  return h(
    "form",
    { class: "panel shell-code-form", onSubmit },
    h("label", { for: "return-code", class: "caption" }, t("claim.code")),
    h("input", {
      ...UNCORRECTED,
      ref: input,
      id: "return-code",
      required: true,
      maxLength: 20,
      autocapitalize: "characters",
    }),
    h("button", { class: "button primary", ...flags({ busy: isBusy }) }, t("home.join")),
    h("p", { class: "problem", role: "alert" }, problem),
    h("p", { class: "note" }, t("claim.code.lost")),
  );
}

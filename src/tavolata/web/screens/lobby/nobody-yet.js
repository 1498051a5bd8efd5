// On the server's own machine, a lobby that no other device has reached offers help.
import { isHere } from "../../net/table-state.js";
import { Button } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { loadFolder } from "../../ui/loading.js";
import { useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { useKnownInvitation } from "./invitation.js";

const PATIENCE_MS = 30_000;

const loadHelp = async () => (await loadFolder("screens/network", import("../network/network.js"))).NetworkSheet;

/** @param {{table: import("../table/table.js").Table}} props */
export function NobodyYet({ table: { room, you } }) {
  const invitation = useKnownInvitation(room.code);
  const isAlone = room.people.every(({ id }) => isHere(you, [id]));
  const usesHomeNetwork = invitation?.own_machine && invitation.reachable && invitation.sharing !== "on";
  return isAlone && usesHomeNetwork ? h(Offer, { code: room.code }) : null;
}

/** @param {{code: string}} props */
function Offer({ code }) {
  const sheet = useSheet({ code });
  const isLate = useLoaded(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true)), []);
  if (!isLate) return null;
  return h(
    "div",
    { class: "panel shell-advice" },
    h("p", { role: "status" }, t("lobby.nobody")),
    h(Button, { onPress: () => sheet.open(loadHelp()) }, t("lobby.nobody.help")),
    sheet.node,
  );
}

// Why phones may not reach this computer, and its other addresses.
import { explain } from "../../games/registry.js";
import { api } from "../../net/api.js";
import { Button } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { Sheet } from "../../ui/sheet.js";
import { translator } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { QrCode, refreshInvitation, useKnownInvitation } from "../lobby/invitation.js";

/** @typedef {import("../../types/table.js").Adapter} Adapter */

const t = translator("screens/network");

/** The browser runs on the server's machine, so its system is the firewall's. */
function system() {
  if (navigator.userAgent.includes("Windows")) return "windows";
  return navigator.userAgent.includes("Mac") ? "mac" : "linux";
}

/** @param {{code: string, onClose: () => void}} props */
export function NetworkSheet({ code, onClose }) {
  const invitation = useKnownInvitation(code);
  const { hostname, port } = new URL(invitation?.url ?? location.href);
  /** @type {Adapter[] | null} */
  const adapters = useLoaded(() => api("addresses").catch(() => []), []);

  /** @param {string} address */
  async function choose(address) {
    await api("addresses", { address }).catch((problem) => toast(explain(problem)));
    await refreshInvitation(code);
  }

  const choices = (adapters ?? []).map(({ address, name }) =>
    h(
      Button,
      {
        key: address,
        class: address === hostname ? "button primary" : "button",
        "aria-pressed": address === hostname,
        onPress: () => choose(address),
      },
      address,
      h("small", null, name),
    ),
  );
  return h(
    Sheet,
    { title: t("title"), class: "network", onClose },
    h(Step, { title: t("wifi"), text: t("wifi.how") }),
    h(Step, { title: t("firewall"), text: t(`firewall.${system()}`, { port: port || 80 }) }),
    choices.length > 1 &&
      h(
        Step,
        { title: t("addresses"), text: t("addresses.how") },
        h("div", { class: "network-addresses" }, h("div", { class: "stack" }, choices), h(QrCode, { invitation })),
      ),
  );
}

/** @param {{title: string, text: string, children?: import("../../ui/controls.js").Children}} props */
function Step({ title, text, children }) {
  return h("section", null, h("h3", null, title), h("p", null, text), children);
}

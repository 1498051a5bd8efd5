// How friends find the table: its code, its QR code and its link.
import { api } from "../../net/api.js";
import { Button, Icon } from "../../ui/controls.js";
import { useLoaded } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../ui/words.js";
import { useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

const SHARE = "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7";

/** Null until the server has said. @type {(code: string) => import("../../types/table.js").Invitation | null} */
export function useInvitation(code) {
  const own = { code, url: `${location.origin}/t/${code}`, reachable: true };
  return useLoaded(() => api(`tables/${code}`).catch(() => own), [code]);
}

/** @param {{code: string, isScreen: boolean}} props */
export function Invitation({ code, isScreen }) {
  const invitation = useInvitation(code);
  const address = invitation ? new URL(invitation.url).host : location.host;
  return h(
    "section",
    { class: "panel shell-invitation", "aria-label": t("invite") },
    h("img", { class: "shell-qr", src: `/api/tables/${code}/qr.svg`, alt: t("invite.qr"), width: 200, height: 200 }),
    h(
      "div",
      { class: "shell-words" },
      h("p", { class: "note" }, t("invite.how", { address })),
      h("p", { class: "shell-code" }, h("span", { class: "unseen" }, `${t("invite.code")} `), h("b", null, code)),
      invitation && !isScreen && h(ShareButton, { url: invitation.url, label: t("invite.send") }),
    ),
    invitation?.reachable === false &&
      h("p", { class: "shell-unreachable" }, t("invite.unreachable"), " ", h("code", null, "--lan")),
  );
}

/** Over plain HTTP a browser can neither share nor use the clipboard, so the link is shown. @param {{url: string, label: string, copied?: string}} props */
export function ShareButton({ url, label, copied = t("invite.copied") }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copyFromField() {
    field.current?.removeAttribute("hidden");
    field.current?.focus();
    field.current?.setSelectionRange(0, url.length);
    return document.execCommand("copy");
  }
  async function share() {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ url }).catch(() => {});
    const isCopied = await (navigator.clipboard?.writeText(url).then(() => true, copyFromField) ?? copyFromField());
    toast(isCopied ? copied : t("invite.copy"));
  }
  return h(
    "div",
    { class: "stack" },
    h(Button, { onPress: share }, h(Icon, { icon: SHARE }), label),
    h("input", { ref: field, hidden: true, readOnly: true, value: url, "aria-label": t("invite.link") }),
  );
}

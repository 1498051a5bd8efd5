// How friends find the table: its code, its QR code and its link.
import { api } from "../../net/api.js";
import { Store } from "../../net/store.js";
import { Button, Icon } from "../../ui/controls.js";
import { useStore } from "../../ui/hooks.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../ui/words.js";
import { useLayoutEffect, useRef } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @typedef {import("../../types/table.js").Invitation} Facts */

const REFRESH_MS = 3000;
export const SHARE = "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7";

const latest = new Store(/** @type {Facts | null} */ (null));

/** @param {string} code */
export async function refreshInvitation(code) {
  const own = { code, url: `${location.origin}/t/${code}`, reachable: true };
  latest.set(await api(`tables/${code}`).catch(() => (latest.value?.code === code ? latest.value : own)));
}

/** What an `Invitation` on the page has been told, or null. @param {string} code */
export function useKnownInvitation(code) {
  const invitation = useStore(latest);
  return invitation?.code === code ? invitation : null;
}

/** Null until the server has said. @param {string} code */
export function useInvitation(code) {
  const invitation = useKnownInvitation(code);
  // A public link comes and goes, and a laptop changes network.
  const canChange = !!(invitation?.sharing || invitation?.own_machine);
  useLayoutEffect(() => void refreshInvitation(code), [code]);
  useLayoutEffect(() => {
    const timer = canChange ? setInterval(() => refreshInvitation(code), REFRESH_MS) : 0;
    return () => clearInterval(timer);
  }, [code, canChange]);
  return invitation;
}

/** The server ignores the query, which makes the browser fetch a new link's picture. @param {{invitation: Facts | null}} props */
export function QrCode({ invitation }) {
  const size = { class: "shell-qr", width: 200, height: 200 };
  if (!invitation) return h("svg", { ...size, viewBox: "0 0 1 1", "aria-hidden": true });
  const src = `/api/tables/${invitation.code}/qr.svg?for=${new URL(invitation.url).host}`;
  return h("img", { ...size, src, alt: t("invite.qr") });
}

/** @param {{code: string, isScreen: boolean}} props */
export function Invitation({ code, isScreen }) {
  const invitation = useInvitation(code);
  const address = invitation ? new URL(invitation.url).host : location.host;
  const [before, after] = t("invite.how", { address }).split(address);
  return h(
    "section",
    { class: "panel shell-invitation", "aria-label": t("invite") },
    h(QrCode, { invitation }),
    h(
      "div",
      { class: "shell-words" },
      h(
        "p",
        { class: "note" },
        before,
        h("span", { class: "shell-address", style: { "--length": address.length } }, address),
        after,
      ),
      h("p", { class: "shell-code" }, h("span", { class: "unseen" }, `${t("invite.code")} `), h("b", null, code)),
      invitation && !isScreen && h(ShareButton, { url: invitation.url, label: t("invite.send") }),
    ),
    invitation?.own_machine &&
      invitation.sharing &&
      h("p", { class: "shell-unreachable", role: "status" }, t(`share.${invitation.sharing}`)),
    invitation?.reachable === false &&
      invitation.sharing !== "starting" &&
      h("p", { class: "shell-unreachable" }, t("invite.unreachable"), " ", h("code", null, "--lan")),
  );
}

/** In a window of its own, to be dragged to a TV. It has its own token, so this one keeps its seat. @param {string} code */
export function openScreen(code) {
  open(`/t/${code}/screen`, `screen-${code}`, "width=1280,height=720");
}

/** For latecomers, on a shared screen during a game. @param {{code: string}} props */
export function CornerInvitation({ code }) {
  return h(
    "section",
    { class: "shell-corner", "aria-label": t("invite") },
    h(QrCode, { invitation: useInvitation(code) }),
    h("p", null, h("span", { class: "unseen" }, `${t("invite.code")} `), h("b", null, code)),
  );
}

/** Over plain HTTP a browser can neither share nor use the clipboard, so the link is shown, after its `text`. @param {{url: string, text?: string, label: string, copied?: string}} props */
export function ShareButton({ url, text, label, copied = t("invite.copied") }) {
  const whole = text ? `${text} ${url}` : url;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  function copyFromField() {
    field.current?.removeAttribute("hidden");
    field.current?.focus();
    field.current?.setSelectionRange(0, whole.length);
    return document.execCommand("copy");
  }
  async function share() {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return navigator.share({ text, url }).catch(() => {});
    const isCopied = await (navigator.clipboard?.writeText(whole).then(() => true, copyFromField) ?? copyFromField());
    toast(isCopied ? copied : t("invite.copy"));
  }
  return h(
    "div",
    { class: "stack" },
    h(Button, { onPress: share }, h(Icon, { icon: SHARE }), label),
    h("input", { ref: field, hidden: true, readOnly: true, value: whole, "aria-label": t("invite.link") }),
  );
}

// How friends find the table: its code, its QR code and its link.
import { button, fill, h, icon } from "../kit/dom.js";
import { toast } from "../kit/sheet.js";
import { t } from "../kit/words.js";
import { api } from "./page.js";

/** @typedef {import("./visit.js").Visit} Visit */

/** @param {Visit} visit */
export function invitation({ code, you }) {
  const qr = h("img", {
    class: "shell-qr",
    src: `/api/tables/${code}/qr.svg`,
    alt: t("invite.qr"),
    width: 200,
    height: 200,
  });
  const how = h("p", "note", t("invite.how", { address: location.host }));
  const words = h(
    "div",
    "shell-words",
    how,
    h("p", "shell-code", h("span", "unseen", `${t("invite.code")} `), h("b", {}, code)),
  );
  const panel = h("section", { class: "panel shell-invitation", "aria-label": t("invite") }, qr, words);
  const show = (/** @type {import("../types/table.js").Invitation} */ { url, reachable }) => {
    fill(how, t("invite.how", { address: new URL(url).host }));
    if (!you.screen) words.append(shareButton(url, t("invite.send")));
    if (!reachable) panel.append(h("p", "shell-unreachable", t("invite.unreachable"), " ", h("code", {}, "--lan")));
  };
  api(`tables/${code}`).then(show, () => show({ code, url: `${location.origin}/t/${code}`, reachable: true }));
  return panel;
}

/** Shares a link where the browser can. Over plain HTTP it can neither share nor use the clipboard. @type {(url: string, label: string, copied?: string) => HTMLElement} */
export function shareButton(url, label, copied = t("invite.copied")) {
  const field = h("input", { readonly: true, value: url, "aria-label": t("invite.link") });
  const copyByHand = () => {
    share.after(field);
    field.focus();
    field.setSelectionRange(0, url.length);
    return document.execCommand("copy");
  };
  const send = async () => {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return navigator.share({ url }).catch(() => {});
    const isCopied = await (navigator.clipboard?.writeText(url).then(() => true, copyByHand) ?? copyByHand());
    toast(isCopied ? copied : t("invite.copy"));
  };
  const share = button("button", send, icon("M12 15V3M7 8l5-5 5 5M5 13v7h14v-7"), label);
  return h("div", "stack", share);
}

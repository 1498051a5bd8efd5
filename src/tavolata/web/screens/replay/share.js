// Passing a replay on: its link, and its picture.
import { Sheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";
import { PictureButton } from "../final/picture-button.js";
import { ShareButton, useInvitation } from "../lobby/invitation.js";

/** @param {{code: string, number: number} & import("../../ui/sheet.js").SheetProps} props */
export function ShareSheet({ code, number, onClose, onReplace }) {
  // This page's own address may be one that only the server's machine can open.
  const invitation = useInvitation(code);
  return h(
    Sheet,
    { title: t("replay.share"), onClose },
    invitation && h(ShareButton, { url: `${invitation.url}/replay/${number}`, label: t("invite.send") }),
    h(PictureButton, { open: onReplace }),
  );
}

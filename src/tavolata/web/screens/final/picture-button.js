// The way to the picture of a finished game, whose code is fetched at the first tap.
import { Button, Icon } from "../../ui/controls.js";
import { loadFolder } from "../../ui/loading.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

const CAMERA = "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .1 0";

const loadSheet = async () => (await loadFolder("screens/final/picture", import("./picture/picture.js"))).PictureSheet;

/** @param {{open: import("../../ui/sheet.js").Open}} props That of a `useSheet` whose facts are a `Finished` game. */
export function PictureButton({ open }) {
  return h(Button, { onPress: () => open(loadSheet()) }, h(Icon, { icon: CAMERA }), t("final.picture"));
}

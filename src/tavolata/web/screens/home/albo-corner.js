// The albo d'oro on the home page. Until there is one, only a way to read a saved one back.
import { recall } from "../../net/memory.js";
import { Button } from "../../ui/controls.js";
import { useLoaded, useRedraw, useWindowEvent } from "../../ui/hooks.js";
import { loadFolder } from "../../ui/loading.js";
import { useSheet } from "../../ui/sheet.js";
import { t } from "../../ui/words.js";
import { h } from "../../vendor/preact.js";

const loadAlbo = () => loadFolder("screens/albo", import("../albo/albo.js"));

export function AlboCorner() {
  const redraw = useRedraw();
  useWindowEvent("storage", redraw);
  const kept = recall("albo", /** @type {Partial<import("../albo/book.js").Albo>} */ ({}));
  const isBegun = !!(kept.matches?.length || kept.words?.length);
  const albo = useLoaded(() => (isBegun ? loadAlbo().catch(() => null) : null), [isBegun]);
  const sheet = useSheet({ onChange: redraw });
  const onOpen = () => sheet.open(loadAlbo().then(({ AlboSheet }) => AlboSheet));
  const words = t(isBegun ? "home.albo" : "home.albo_file");
  const link = h(Button, { class: "button quiet shell-albo-link", onPress: onOpen }, words);
  return [albo ? h(albo.AlboPanel, { onOpen }) : link, sheet.node];
}

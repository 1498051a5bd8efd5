import { isHere } from "../../net/table-state.js";
import { useLayoutEffect } from "../../vendor/hooks.js";

/** Text is larger on a device that plays a seat at a gentler pace. @param {import("../../net/table-state.js").TableState} state */
export function useLargeText({ room, you }) {
  const isLarge = !!room?.seats.some(({ pace, people }) => pace !== "normal" && isHere(you, people));
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute("data-large", isLarge);
    return () => root.removeAttribute("data-large");
  }, [isLarge]);
}

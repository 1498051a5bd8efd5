// What a table gives to the albo d'oro, and takes from it. The albo's code is fetched only when there is something.
import { recall } from "../../net/memory.js";
import { useLayoutEffect } from "../../vendor/hooks.js";

// What is missed for want of it is asked of the table at the next visit.
const loadRecorder = () => import("../albo/recorder.js").catch(() => null);

/** @param {import("../../net/table-state.js").TableState} state */
export function useAlbo(state) {
  const { room, you, game, trouble } = state;
  const hasPlayed = !!room?.games && (you.screen || you.people.length > 0);
  useLayoutEffect(() => {
    if (hasPlayed && !trouble) loadRecorder().then((recorder) => recorder?.record({ room, you, game }));
  }, [hasPlayed, trouble, room?.games, room?.phase, JSON.stringify(you.voted)]);
}

/** @param {import("./table.js").Table} table */
export async function bringWords({ ask }) {
  if (!recall("albo", null)) return;
  const words = (await loadRecorder())?.wordsForTable();
  if (words?.length) await ask({ type: "set_words", words }, { quiet: true });
}

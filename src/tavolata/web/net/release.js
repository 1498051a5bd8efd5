// A page that outlives an upgrade of its server would mix the modules of two releases, so it must reload.
import { recall, remember } from "./memory.js";

let serverBuild = "";

/** @param {string | null | undefined} build */
export function noteBuild(build) {
  serverBuild = build ?? serverBuild;
}

/** Returns whether it does. It tries once for each build, as the nodes of a cluster are not upgraded together. */
export function reloadIfOutdated() {
  const ownBuild = document.querySelector("meta[name=build]")?.getAttribute("content");
  const upgrade = `${ownBuild} ${serverBuild}`;
  if (!serverBuild || serverBuild === ownBuild || recall("reloaded", "") === upgrade) return false;
  remember("reloaded", upgrade);
  location.reload();
  return true;
}

/** For when some of the page's code has failed to load. Returns whether an upgrade was the cause. */
export async function reloadIfUpgraded() {
  const response = await fetch("/", { method: "HEAD" }).catch(() => null);
  noteBuild(response?.headers.get("Tavolata-Build"));
  return reloadIfOutdated();
}

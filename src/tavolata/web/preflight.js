// Says why, where Tavolata cannot run. It is ES5 and no module, so that any browser can read it.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrows.
(function () {
  // `inset` came with Chromium 87, and dialogs with Safari 15.4.
  var isRecent = "HTMLDialogElement" in window && "CSS" in window && CSS.supports("inset", "0");
  var isAtRoot = /^\/($|t\/|box$|daily$)/.test(location.pathname);
  var shown = "app";
  if (!isRecent) shown = "too-old";
  if (!isAtRoot) shown = "misplaced";

  ["app", "too-old", "misplaced"].forEach(function (id) {
    var part = /** @type {HTMLElement} */ (document.getElementById(id));
    if (id !== shown) {
      document.body.removeChild(part);
    } else if (id !== "app") {
      part.className = "shell-column";
      part.removeAttribute("hidden");
    }
  });
})();

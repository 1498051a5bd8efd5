// Which browsers must run which files, for Stylelint and ESLint. See docs/browsers.md.
export const WEB = "src/tavolata/web";

export const PHONES = ["chrome 105", "safari 16.0", "ios_saf 16.0"];
export const SHARED_SCREENS = ["chrome 87", "safari 15.4", "ios_saf 15.4"];

/** The styles of the shared screen and of the way to it, from WEB. Other styles are for phones. Every script is for both. */
export const SHARED_SCREEN_STYLES = [
  "ui/*.css",
  "screens/**/*.css",
  "games/*/stage/*.css",
  "games/cracklist/{faces,winner}.css",
];

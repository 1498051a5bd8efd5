// Only what browsers support is checked here. Biome checks the rest.
import { PHONES, SHARED_SCREEN_STYLES, SHARED_SCREENS, WEB } from "./browsers.js";

/** Browsers that lack these lose only some polish. The names are MDN's, as the messages give them. */
const HARMLESS = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.align-content.flex_context.start_end",
  "properties.overscroll-behavior",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

const supportedBy = (browserslist) => [
  true,
  { browserslist, allow: { features: HARMLESS, partialImplementation: true } },
];

// The plugin knows neither nesting nor container units, so each has a rule of its own. It skips what is in `@supports`.
export default {
  plugins: ["stylelint-browser-compat"],
  // At any `@font-face` the plugin crashes, on a package that it needs and does not declare.
  ignoreFiles: [`${WEB}/ui/font.css`],
  reportNeedlessDisables: true,
  rules: { "plugin/browser-compat": supportedBy(PHONES), "max-nesting-depth": 0 },
  overrides: [
    {
      files: SHARED_SCREEN_STYLES.map((files) => `${WEB}/${files}`),
      rules: {
        "plugin/browser-compat": supportedBy(SHARED_SCREENS),
        "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
      },
    },
  ],
};

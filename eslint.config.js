// Only what browsers support is checked here. Biome checks the rest, and tsc the language's own library.
import compat from "eslint-plugin-compat";
import { SHARED_SCREENS, WEB } from "./browsers.js";

export default [
  {
    files: [`${WEB}/**/*.js`],
    plugins: { compat },
    // The page does without what is named in `polyfills`.
    settings: { browsers: SHARED_SCREENS, lintAllEsApis: true, polyfills: ["navigator.wakeLock"] },
    // Class fields are of 2022, and Chromium 87 has them. The rest of that year is refused below, or by tsc.
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        "StaticBlock",
        "BinaryExpression > PrivateIdentifier",
        "Literal[regex.flags=/d/]",
        // Safari has look-behinds from 16.4.
        "Literal[regex.pattern=/\\(\\?<[=!]/]",
      ],
    },
  },
  { files: [`${WEB}/preflight.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];

// ESLint's rules for all the JavaScript. Run it from the top of the source tree.
// SPDX-License-Identifier: GPL-3.0-or-later
import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-len": ["error", 120] } },
  { files: ["frontends/web/module/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["frontends/web/page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Text stays text." }))],
    },
  },
  { files: ["tests/web/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/web/page.test.js"], languageOptions: { globals: globals.browser } },
];

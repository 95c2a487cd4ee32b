// scripts/check-site runs it from the top of the project.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["site/web/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, lunr: "readonly", wiki: "readonly" } },
    rules: {
      // Content must stay text.
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
      "no-eval": "error",
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import globals from "globals";
import messages from "./tools/eslint-messages.js";

const markup = "Build elements and set textContent, so that text stays text.";

export default [
  { ignores: [".venv/", "**/_build/", "site/", "dist/", "pangames/_frontend/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: markup },
        { property: "outerHTML", message: markup },
        { property: "insertAdjacentHTML", message: markup },
      ],
    },
  },
  {
    files: ["pangames/_frontend/js/**/*.js"],
    ignores: ["**/language.js", "**/language-data.js"],
    plugins: { pangames: { rules: { messages } } },
    rules: { "pangames/messages": "error" },
  },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
];

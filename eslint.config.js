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
  { plugins: { pangames: { rules: { messages } } } },
  {
    files: [
      "pangames/_frontend/js/{ui,story,quiz,table,cards,projector,paper,crib,house,practice,referee,score,worksheets,record,panel}/*.js",
    ],
    rules: { "pangames/messages": "error" },
  },
  { files: ["**/worker.js"], languageOptions: { globals: globals.worker } },
];

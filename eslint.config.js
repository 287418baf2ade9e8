import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes with h(), so that users' text stays text.",
}));

export default [
  { ignores: ["target", "fuzz", "dist", "test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-restricted-properties": ["error", ...markupSinks],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*.worklet.js"], languageOptions: { globals: globals.audioWorklet } },
  { files: ["e2e/**", "scripts/**", "*.config.js"], languageOptions: { globals: globals.node } },
];

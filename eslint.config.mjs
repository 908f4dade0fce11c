import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const rules = { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] };

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser }, rules },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node }, rules },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["site/**/*.{ts,tsx}"] })),
  { files: ["site/**/*.{ts,tsx}"], rules },
];

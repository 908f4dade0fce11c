import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import typescript from "typescript-eslint";

const rules = { eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] };

export default [
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser }, rules },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node }, rules },
  {
    // Sceptics are invited to read it.
    files: ["verifier/**/*.js"],
    languageOptions: { sourceType: "module" },
    rules: { "max-len": ["error", 120], "max-lines-per-function": ["error", 50] },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["site/**/*.{ts,tsx}"] })),
  { files: ["site/**/*.{ts,tsx}"], rules },
  { ...compat.configs["flat/recommended"], files: ["**/*.{js,ts,tsx}"], settings: { browsers: ["ios_saf >= 15.0"] } },
];

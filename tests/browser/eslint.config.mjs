import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { curly: "error", eqeqeq: "error", "max-len": ["error", 100], "prefer-const": "error" },
  },
  { files: ["scripts/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["*.mjs"], languageOptions: { globals: globals.node } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["page/**", "site/**"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["browser/**"], languageOptions: { globals: globals.node } },
];

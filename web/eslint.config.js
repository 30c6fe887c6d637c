import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";

export default defineConfig([
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, PYTHON_FILES: "readonly" } } },
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: globals.node } },
]);

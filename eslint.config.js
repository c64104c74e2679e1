import { readdirSync, readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

// Benchmark tables have no extension, so their first line says which are JavaScript.
const tables = readdirSync("bench/tables")
  .map((name) => `bench/tables/${name}`)
  .filter((path) => /^#!.*node/.test(readFileSync(path, "utf8")));

export default [
  { ignores: ["**/target", "dist", "packages", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    // These run in Node, and hand functions to a browser.
    files: ["*.js", "scripts/*.js", "tests/**/*.js", "bench/**/*.js", ...tables],
    languageOptions: { sourceType: "module", globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["public/*.js"], languageOptions: { sourceType: "script", ecmaVersion: 2022, globals: globals.browser } },
  {
    files: ["public/preflight.js", "public/words.js"],
    languageOptions: { ecmaVersion: 5, globals: { Uint8Array: "readonly" } },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
];

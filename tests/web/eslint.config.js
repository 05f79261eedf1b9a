import js from "@eslint/js";
import typescript from "typescript-eslint";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"];

export default [
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx,mts}"] })),
  {
    rules: {
      // tsc knows the browser's and Node's globals, and reports unknown names itself.
      "no-undef": "off",
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["src/web/**/*.{js,ts,tsx}"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Names from files must stay text." })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name=/innerHTML/i]", message: "Names from files must stay text." },
      ],
    },
  },
];

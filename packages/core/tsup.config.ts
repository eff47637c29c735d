import { library } from "../../tsup.base";

export default {
  ...library({
    index: "src/index.ts",
    node: "src/node/index.ts",
    tokenizers: "src/tokenizers/index.ts",
    internal: "src/internal.ts",
  }),
  // The error classes live here.
  esbuildPlugins: [],
};

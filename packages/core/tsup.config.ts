import { library } from "../../tsup.base";

export default {
  ...library({
    index: "src/index.ts",
    node: "src/node/index.ts",
    tokenizers: "src/tokenizers/index.ts",
    "count-worker": "src/node/count-worker.ts",
    "encode-worker": "src/node/encode-worker.ts",
  }),
  // The error classes live here.
  esbuildPlugins: [],
};

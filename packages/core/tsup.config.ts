import { library } from "../../tsup.base";

export default library({
  index: "src/index.ts",
  node: "src/node/index.ts",
  internal: "src/internal.ts",
  "node-internal": "src/node/internal.ts",
});

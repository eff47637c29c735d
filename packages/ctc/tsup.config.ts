import { library } from "../../tsup.base";

export default library({
  index: "src/index.ts",
  node: "src/node/index.ts",
  worker: "src/node/worker.ts",
});

import { library } from "../../tsup.base";

export default library({
  index: "src/index.ts",
  node: "src/node/index.ts",
  worker: "src/node/worker.ts",
  "train-worker": "src/node/train-worker.ts",
  "shard-worker": "src/node/shard-worker.ts",
  // pako builds tables on import. In a chunk of its own, a bundle that has no use for it leaves it out.
  varints: "src/file/varints.ts",
});

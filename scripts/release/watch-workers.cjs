// Loaded with --require. The libraries finish their work even if a worker never starts, so this holds
// each one until it listens for jobs or fails, and says which on standard error.
const { once } = require("node:events");
const { syncBuiltinESMExports } = require("node:module");
const threads = require("node:worker_threads");

if (threads.isMainThread) {
  threads.Worker = class extends threads.Worker {
    #started;

    constructor(entry, options) {
      super(entry, { ...options, execArgv: ["--require", __filename], stdout: true });
      const name = /(\w+)\/(?:dist\/)?([\w-]+)\.js$/.exec(entry).slice(1).join("/");
      this.#started = Promise.race([
        once(this.stdout, "data").then(() => "started"),
        once(this, "exit").then(
          () => "failed",
          () => "failed",
        ),
      ]).then((outcome) => console.error(`${outcome} ${name}`));
    }

    async terminate() {
      await this.#started;
      return super.terminate();
    }
  };
  syncBuiltinESMExports();
} else {
  const { parentPort } = threads;
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (event, listener) => {
    console.log("listening");
    return on(event, listener);
  };
}

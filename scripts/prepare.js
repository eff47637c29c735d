// npm and pnpm run this when they install the repository from a git URL. It builds the packages and
// gathers them in dist/ as one package, `nlp`, whose subpaths stand for them.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// pnpm runs `prepare` on every install in a checkout, where it has no use, and `prepack` only in its clone.
// npm runs `prepare` twice in its own.
const { npm_config_user_agent: agent, npm_lifecycle_event: event } = process.env;
if ((agent?.startsWith("pnpm/") && event === "prepare") || existsSync("dist")) process.exit(0);

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
// The settings of the install under way, such as --global and --omit=dev, are not for this one.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(global|location|prefix|omit|production)|NODE_ENV)$/i.test(name),
  ),
);
const pnpm = (command) =>
  execSync(`npx -y ${packageManager} ${command}`, { env, stdio: "inherit" });

const only = '--filter="./packages/*"';
pnpm(
  `install --frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false --filter=nlp ${only}`,
);
pnpm(`run build ${only}`);

const IMPORT_OF_PACKAGE = /(\b(?:from|import|require|resolve)\s*\(?["'])@nlp\//g;
for (const name of readdirSync("packages")) {
  const built = join("packages", name, "dist");
  // A private package has no build: the others hold what they use of it.
  if (!existsSync(built)) continue;
  mkdirSync(join("dist", name), { recursive: true });
  for (const file of readdirSync(built)) {
    const code = readFileSync(join(built, file), "utf8");
    writeFileSync(join("dist", name, file), code.replace(IMPORT_OF_PACKAGE, "$1nlp/"));
  }
}

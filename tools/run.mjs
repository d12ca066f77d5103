// Runs a task on a machine that has only Node and npm: installs the pinned pnpm inside the checkout, then the
// packages, then calls turbo. It can import nothing but Node's own modules.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const tools = join(root, ".tools");
const npmLockfile = join(root, "package-lock.json");
const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** npm hands its flags down as variables, and --global, --dry-run or --force would derail the installs below. */
function isInherited(name) {
  if (!/^npm_config_/i.test(name)) return name.toUpperCase() !== "PATH";
  return /registry|proxy|fetch|offline|auth|ssl|_ca|cert|store|(user|global)config/i.test(name);
}

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name))),
  PATH: [join(tools, "node_modules", ".bin"), join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Output goes to standard error, which leaves standard output to the game. A quiet command's shows only if it fails. */
function run(command, { cwd = root, quiet = false } = {}) {
  const output = quiet ? "pipe" : process.stderr;
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, shell: true, stdio: ["ignore", output, output] });
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}\n"${command}" failed; the cause is above.`);
  process.exit(status ?? 1);
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** Runs a step unless its stamp shows that it last ran for this same key. */
function unlessDone(stamp, key, step) {
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, key);
}

function install() {
  unlessDone(join(tools, "installed"), manifest.packageManager, () => {
    console.error(`Installing ${manifest.packageManager} inside this checkout...`);
    mkdirSync(tools, { recursive: true });
    writeFileSync(join(tools, "package.json"), '{ "private": true }\n');
    run(`npm install --no-save --no-audit --no-fund ${manifest.packageManager}`, { cwd: tools, quiet: true });
  });
  const lockfile = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  unlessDone(join(root, "node_modules", ".installed"), lockfile, () => {
    console.error("Installing packages and building; later starts skip this...");
    run("pnpm install --frozen-lockfile --prod=false --config.confirm-modules-purge=false", { quiet: true });
    // Without a lockfile of its own, a later `npm install` would start from pnpm's links, and crash on them.
    if (!existsSync(npmLockfile)) writeFileSync(npmLockfile, '{ "lockfileVersion": 3, "packages": {} }\n');
  });
}

function isPnpmInstall() {
  return basename(process.env.npm_execpath ?? "").includes("pnpm") && process.env.npm_command !== "pack";
}

/** Here npm would link the command to its temporary clone, delete the clone, and report success. */
function isLinkedGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: fromGit, npm_config_global, npm_config_install_links } = process.env;
  return Boolean(fromGit) && npm_config_global === "true" && npm_config_install_links !== "true";
}

/** A program runs after turbo, not inside it: a turbo task has no terminal of its own. */
async function launch(entry, args) {
  process.chdir(process.env.INIT_CWD ?? process.cwd());
  process.argv = [process.execPath, entry, ...args];
  await import(pathToFileURL(entry).href);
}

const TASKS = {
  // For `npm pack` and installs from git. Not through turbo, whose cache would leave an older build's files in dist.
  prepare: () => run("pnpm --filter @arcade/cli build", { quiet: true }),
  start(args) {
    run("turbo run build --filter=@arcade/cli", { quiet: true });
    return launch(join(root, manifest.bin.arcade), args);
  },
  bench([name, ...args]) {
    const names = readdirSync(join(root, "tools", "bench", "src")).flatMap((file) => file.match(/^.*(?=\.ts$)/) ?? []);
    if (!names.includes(name)) refuse(`Name a benchmark: npm run bench -- ${names.join(" | ")}`);
    run("turbo run build --filter=@arcade/cli --filter=@arcade/bench", { quiet: true });
    return launch(join(root, "tools", "bench", "dist", `${name}.js`), args);
  },
  pictures() {
    run("turbo run build --filter=@arcade/cli --filter=@arcade/pictures", { quiet: true });
    return launch(join(root, "tools", "pictures", "dist", "main.js"), []);
  },
  build: () => run("turbo run build"),
  // Called in a library's folder, where turbo builds that library alone.
  prepack: () => run("turbo run build", { cwd: process.cwd(), quiet: true }),
  test: () => run("turbo run test --concurrency=3"),
  // Not a turbo task, which would be replayed from the cache and would hide the registry's settings.
  "test:release"() {
    run("turbo run build", { quiet: true });
    run("pnpm --filter @arcade/release test:release");
  },
  typecheck: () => run("turbo run typecheck"),
  lint() {
    run("biome check --error-on-warnings");
    run("depcruise --config tools/config/import-rules.cjs apps packages tools");
    run("knip --config tools/config/knip.jsonc --treat-config-hints-as-errors");
  },
};

const [task, ...args] = process.argv.slice(2);
const [major, minor] = process.versions.node.split(".").map(Number);
const [neededMajor, neededMinor] = manifest.engines.node.match(/\d+/g).map(Number);
if (major < neededMajor || (major === neededMajor && minor < neededMinor)) {
  refuse(`Arcade needs Node ${neededMajor}.${neededMinor} or newer; this is ${process.versions.node}.`);
}
if (!Object.hasOwn(TASKS, task)) refuse(`Name a task: ${Object.keys(TASKS).join(", ")}.`);
if (task === "prepare") {
  // pnpm ends every install with `prepare`, ours included: going on would install again, for ever.
  if (isPnpmInstall()) process.exit(0);
  if (isLinkedGlobalGitInstall()) refuse("A global install from git needs one more flag: add --install-links.");
}
install();
await TASKS[task](args);

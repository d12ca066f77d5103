import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const HEADING = "The files in this folder hold code of the packages below, each under its own licence.";
const RULE = `\n\n${"-".repeat(80)}\n\n`;
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A package's builds run in one process and share one `dist`, so they share one list too. */
const inlined = new Set<string>();

/** For a package that names the MIT licence and ships no copy of it: the terms are the same as ours. */
function mitLicence(holder: string): string {
  const ours = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8");
  return ours.replace(/^Copyright .*/m, `Copyright (c) ${holder}`).trim();
}

function formatNotice(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0) {
    if (license !== "MIT") throw new Error(`${name} has no licence file to pass on, so it may not be inlined.`);
    texts.push(mitLicence(author?.name ?? author ?? `the authors of ${name}`));
  }
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** Writes the licences of the packages that a build inlines, which ask that their notices go with their code. */
export const notices: Plugin = {
  name: "third-party-notices",
  setup(build) {
    build.onEnd(({ metafile }) => {
      for (const { inputs } of Object.values(metafile?.outputs ?? {})) {
        for (const [file, { bytesInOutput }] of Object.entries(inputs)) {
          const folder = file.match(PACKAGE_FOLDER)?.[0];
          if (folder && bytesInOutput > 0) inlined.add(folder);
        }
      }
      if (inlined.size === 0) return;
      mkdirSync("dist", { recursive: true });
      writeFileSync(
        "dist/THIRD-PARTY-NOTICES.txt",
        `${[HEADING, ...[...inlined].map(formatNotice).sort()].join(RULE)}\n`,
      );
    });
  },
};

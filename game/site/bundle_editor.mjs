// Bundles editor.js, in the working folder, with the packages that it imports.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const packages = readFileSync("packages.txt", "utf8");
const esbuild = createRequire(join(packages, "any.js"))("esbuild-wasm");
await esbuild.build({
  entryPoints: ["editor.js"],
  outfile: "bundle.js",
  nodePaths: [packages],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  // NOTICES.txt has them.
  legalComments: "none",
});

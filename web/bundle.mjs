// Bundles the pages into the folder given as the argument, from which the program embeds them.
import { build } from "esbuild";

await build({
  entryPoints: { report: "src/report/main.ts", explorer: "src/explorer/main.ts", style: "src/style.css" },
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
  banner: { js: "/*! Includes D3 and Observable Plot (ISC licence), or dagre (MIT licence). */" },
});

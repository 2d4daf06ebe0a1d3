// `npm start`: builds everything and serves the page, on PORT or else 8080 or else any free port.
import { join } from "node:path";
import { root, run } from "./tools/shell.mjs";

run("node", ["scripts/build.mjs", "--no-types"]);

const { serve } = await import("./serve.mjs");
const site = join(root, "www");
const { url } = process.env.PORT
  ? await serve(site, Number(process.env.PORT))
  : await serve(site, 8080).catch(() => serve(site));
console.log(`\nOsadníci is at ${url} (Ctrl+C stops it)`);

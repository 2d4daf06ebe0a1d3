// Bundles www/src into the site's two scripts, and into dist/element.js for bundlers.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));
const languages = join(root, "www/src/text/languages");

const common = { absWorkingDir: root, bundle: true, minify: true, target: "es2022" };

/**
 * A classic script has no `import.meta`, which the glue reads only to fetch a wasm file.
 * @satisfies {import("esbuild").BuildOptions}
 */
const classic = { ...common, format: "iife", define: { "import.meta.url": '""' } };

/** The modules that www/src/build.d.ts declares, by name. */
const built = {
  async worker() {
    const entryPoints = ["www/src/engine/worker.ts"];
    const { outputFiles } = await build({ ...classic, entryPoints, write: false });
    return `export default ${JSON.stringify(outputFiles[0]?.text)}`;
  },
  async languages() {
    const tags = readdirSync(languages)
      .filter((file) => file.endsWith(".ts"))
      .map((file) => parse(file).name);
    const imports = tags.map((tag) => `import ${tag} from "./${tag}.ts";`);
    return `${imports.join("")} export default { ${tags} };`;
  },
};

/** @type {import("esbuild").Plugin} */
const page = {
  name: "page",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice(6), namespace: "built" }));
    onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
      contents: await built[/** @type {keyof typeof built} */ (path)](),
      resolveDir: languages,
    }));
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * Leaves the engine in dist/engine.js, so that "osadnici" and "osadnici/element" share one copy.
 * @type {import("esbuild").Plugin}
 */
const sharedEngine = {
  name: "shared-engine",
  setup({ onResolve }) {
    onResolve({ filter: /\/js\/engine\.ts$/ }, () => ({ path: "./engine.js", external: true }));
  },
};

await Promise.all([
  build({
    ...classic,
    entryPoints: ["www/src/site/script.ts"],
    outfile: "www/osadnici.js",
    plugins: [page],
  }),
  build({
    ...classic,
    entryPoints: ["www/src/site/service-worker.ts"],
    outfile: "www/service-worker.js",
  }),
  build({
    ...common,
    format: "esm",
    entryPoints: ["www/src/element/module.ts"],
    outfile: "dist/element.js",
    plugins: [page, sharedEngine],
    // This build of lit does not touch `document` as it loads, and works in a browser too.
    conditions: ["node"],
    platform: "neutral",
  }),
]);

const types = readFileSync(join(root, "www/src/element/api.ts"), "utf8");
writeFileSync(join(root, "dist/element.d.ts"), types.replace("../../../js/index.ts", "./index.js"));

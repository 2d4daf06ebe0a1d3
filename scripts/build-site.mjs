// Bundles www/src into the site's scripts, and into the package's entries for the element and SVG.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { sharedEngine } from "./shared-engine.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const LANGUAGES = join(root, "www/src/text/languages");
/** These are inside the main script. Each other language is a file beside it, loaded on demand. */
const INSIDE = ["en", "cs"];

const common = { absWorkingDir: root, bundle: true, minify: true, target: "es2022" };

/**
 * A classic script has no `import.meta`, which the glue reads only to fetch a wasm file.
 * @satisfies {import("esbuild").BuildOptions}
 */
const classic = { ...common, format: "iife", define: { "import.meta.url": '""' } };

/**
 * The "node" build of lit does not touch `document` as it loads, and works in a browser too.
 * @satisfies {import("esbuild").BuildOptions}
 */
const esm = { ...common, format: "esm", conditions: ["node"], platform: "neutral" };

/**
 * The bundle in ASCII, since a classic script is read in its host page's encoding. esbuild leaves
 * other characters in tagged templates and regular expressions.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(options) {
  const { outputFiles } = await build({ ...options, write: false });
  return String(outputFiles[0]?.text).replace(
    /[\x80-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {string} file
 * @param {import("esbuild").BuildOptions} options
 */
async function write(file, options) {
  const text = await bundle(options);
  writeFileSync(join(root, file), text);
  return text;
}

/**
 * Supplies style sheets as text, and the modules that www/src/build.d.ts declares.
 * @param {Record<string, () => string | Promise<string>>} built Their sources, by name.
 * @returns {import("esbuild").Plugin}
 */
function page(built) {
  return {
    name: "page",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice(6), namespace: "built" }));
      onResolve({ filter: /^\.\/language-/ }, () => ({ external: true }));
      onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: await built[path]?.(),
        resolveDir: LANGUAGES,
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundle({ ...common, target: [], entryPoints: [path] }),
        loader: "text",
      }));
    },
  };
}

/**
 * A module whose default export is this entry, bundled into one classic script.
 * @param {string} entry
 */
async function asText(entry) {
  return `export default ${JSON.stringify(await bundle({ ...classic, entryPoints: [entry] }))}`;
}

/**
 * Writes a language as a module for the package and as a classic script for the site. The script
 * leaves its text on its own element, under a stamp that no other version of it has.
 * @param {string} tag
 */
async function writeLanguage(tag) {
  const entryPoints = [join(LANGUAGES, `${tag}.ts`)];
  const module = await write(`dist/language-${tag}.js`, { ...esm, entryPoints });
  const stamp = createHash("sha256").update(module).digest("hex").slice(0, 8);
  const contents = `import text from "./${tag}.ts"; document.currentScript["${stamp}"] = text;`;
  const stdin = { contents, resolveDir: LANGUAGES };
  await write(`www/osadnici-${tag}.js`, { ...classic, stdin });
  const { default: text } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  return { tag, stamp, name: text.language };
}

for (const [folder, old] of Object.entries({ www: /^osadnici-.*\.js$/, dist: /^language-/ })) {
  for (const file of readdirSync(join(root, folder))) {
    if (old.test(file)) rmSync(join(root, folder, file));
  }
}

const tags = readdirSync(LANGUAGES).flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(file)?.[1] ?? [],
);
const outside = await Promise.all(tags.filter((tag) => !INSIDE.includes(tag)).map(writeLanguage));

/** @param {(language: (typeof outside)[number]) => string} load The code that fetches its text. */
function languages(load) {
  const imports = INSIDE.map((tag) => `import ${tag} from "./${tag}.ts";`);
  const others = outside.map(
    (one) => `"${one.tag}": { language: ${JSON.stringify(one.name)}, load: () => ${load(one)} }`,
  );
  return `import { loadBeside } from "../beside.ts"; ${imports.join("")}
    export default { ${[...INSIDE, ...others]} };`;
}

const PICTURE = "www/src/picture/script.ts";
const picture = existsSync(join(root, PICTURE))
  ? await write("www/osadnici-picture.js", {
      ...classic,
      entryPoints: [PICTURE],
      plugins: [page({ "picture-worker": () => asText("www/src/picture/worker.ts") })],
    })
  : "";

const built = {
  worker: () => asText("www/src/engine/worker.ts"),
  "picture-size": () => `export default ${picture.length}`,
};
const forSite = page({
  ...built,
  languages: () => languages(({ tag, stamp }) => `loadBeside("osadnici-${tag}.js", "${stamp}")`),
});
const forPackage = page({
  ...built,
  languages: () =>
    languages(({ tag }) => `import("./language-${tag}.js").then((module) => module.default)`),
});

await Promise.all([
  write("www/osadnici.js", {
    ...classic,
    entryPoints: ["www/src/site/script.ts"],
    plugins: [forSite],
  }),
  write("www/service-worker.js", { ...classic, entryPoints: ["www/src/site/service-worker.ts"] }),
  write("dist/element.js", {
    ...esm,
    entryPoints: ["www/src/element/module.ts"],
    plugins: [forPackage, sharedEngine],
  }),
]);

const types = readFileSync(join(root, "www/src/element/api.ts"), "utf8");
writeFileSync(join(root, "dist/element.d.ts"), types.replace("../../../js/index.ts", "./index.js"));

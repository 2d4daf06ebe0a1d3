// esbuild, as the builds of the package and of the site both use it.
import * as esbuild from "esbuild";

/** The folders of the npm packages whose code has gone into a bundle so far. */
export const bundledPackages = /** @type {Set<string>} */ (new Set());

/**
 * Builds a bundle, and notes its packages for the licence notices.
 * @param {esbuild.BuildOptions} options
 */
export async function build(options) {
  const { metafile, outputFiles = [] } = await esbuild.build({ ...options, metafile: true });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) bundledPackages.add(folder);
  }
  return { outputFiles };
}

/**
 * Makes a bundle in dist/ import dist/engine.js, so that all entries share one copy of the core.
 * @type {esbuild.Plugin}
 */
export const sharedEngine = {
  name: "shared-engine",
  setup({ onResolve }) {
    onResolve({ filter: /\.\.\/(js\/)?engine\.ts$/ }, () => ({
      path: "./engine.js",
      external: true,
    }));
  },
};

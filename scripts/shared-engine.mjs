/**
 * Makes a bundle in dist/ import dist/engine.js, so that all entries share one copy of the core.
 * @type {import("esbuild").Plugin}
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

// Bundles the declarations of each entry of the package into one file in dist/.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateDtsBundle } from "dts-bundle-generator";
import { root } from "./tools/shell.mjs";

const ENTRIES = {
  index: "js/index.ts",
  picture: "js/picture.ts",
  element: "www/src/element/api.ts",
  svg: "www/src/svg/api.ts",
};

/** Each holds only the types that its entry needs, so none makes a user load the DOM's in vain. */
export function buildTypes() {
  const entries = Object.entries(ENTRIES).map(([name, path]) => ({
    filePath: join(root, path),
    output: {
      noBanner: true,
      exportReferencedTypes: false,
      inlineDeclareGlobals: name === "element",
      inlineDeclareExternals: name === "element",
    },
  }));
  const bundles = generateDtsBundle(entries, { preferredConfigPath: join(root, "tsconfig.json") });
  for (const [index, name] of Object.keys(ENTRIES).entries()) {
    writeFileSync(join(root, `dist/${name}.d.ts`), bundles[index] ?? "");
  }
}

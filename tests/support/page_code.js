import { buildSync } from "esbuild";
import { fileURLToPath } from "node:url";

export const pageSource = fileURLToPath(new URL("../../web/src", import.meta.url));

/** All that those modules of the page export. */
export function importPage(...modules) {
  const { outputFiles } = buildSync({
    stdin: {
      contents: modules.map((name) => `export * from "./${name}";`).join(""),
      resolveDir: pageSource,
    },
    bundle: true,
    format: "esm",
    define: { IS_SITE: "false" },
    loader: { ".ftl": "text" },
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

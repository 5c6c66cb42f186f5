import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };

/** The fonts' and libraries' licences ask to travel with every copy. */
const licences: Plugin = {
  name: "licences",
  async generateBundle() {
    const texts = Object.keys(manifest.dependencies).map(async (name) => {
      const text = await this.fs.readFile(`node_modules/${name}/LICENSE`, { encoding: "utf8" });
      return `${name}\n\n${text}`;
    });
    const source = (await Promise.all(texts)).join("\n\n");
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source });
  },
};

export default defineConfig({
  plugins: [licences],
  build: {
    outDir: "../src/sixgun/server/client",
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: "index.html", sw: "worker/sw.ts" },
      // A service worker looks after only the addresses at and below its own.
      output: {
        entryFileNames: ({ name }) => (name === "sw" ? "sw.js" : "assets/[name]-[hash].js"),
      },
    },
  },
  server: {
    fs: { allow: [".", "../docs"] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});

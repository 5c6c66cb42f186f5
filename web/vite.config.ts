import { defineConfig, type Plugin } from "vite";
import lock from "./package-lock.json" with { type: "json" };

// argparse is only for markdown-it's own command line.
const bundled = Object.entries(lock.packages)
  .filter(([folder, each]) => folder && !("dev" in each) && !folder.endsWith("/argparse"))
  .map(([folder]) => folder);

/** The fonts' and libraries' licences ask to travel with every copy. */
const licences: Plugin = {
  name: "licences",
  async generateBundle() {
    const texts = bundled.map(async (folder) => {
      const file = (await this.fs.readdir(folder)).find((name) => name.startsWith("LICENSE"));
      const text = await this.fs.readFile(`${folder}/${file}`, { encoding: "utf8" });
      return `${folder.replace("node_modules/", "")}\n\n${text}`;
    });
    const source = (await Promise.all(texts)).join("\n\n");
    this.emitFile({ type: "asset", fileName: "assets/licences.txt", source });
  },
};

export default defineConfig({
  plugins: [licences],
  build: {
    outDir: "../src/sixgun/server/client",
    // Those that index.html names.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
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

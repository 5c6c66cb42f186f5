/** A folder may import only from the rows below its own, types included. */
const LAYERS = [
  ["home", "room", "rules", "odds"],
  ["campaign", "lore", "print"],
  ["lobby"],
  ["boards"],
  ["scene"],
  ["moves", "sheets"],
  ["moments"],
  ["journal", "hints"],
  ["rich"],
  ["table"],
  ["parts"],
  ["api"],
  ["device", "styles"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "every-folder-has-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: within(LAYERS.flat()) },
    },
    ...LAYERS.map((layer, at) => ({
      name: "imports-point-down",
      severity: "error",
      from: { path: within(layer) },
      to: { path: [within(LAYERS.slice(0, at + 1).flat()), "^src/[^/]+$"], pathNot: "^src/$1/" },
    })),
  ],
  options: { tsPreCompilationDeps: true, doNotFollow: { path: "node_modules" } },
};

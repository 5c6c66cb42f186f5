import "./Qr.css";
import { useFetched } from "../api/hooks";

/** Scanners need four blank modules around the code. */
const QUIET_ZONE = 4;

/** Draws `text` as a QR code. */
export function Qr({ text, label }: { text: string; label: string }) {
  const { data } = useFetched(text, () => trace(text));
  const { size, path } = data ?? { size: 1, path: "" };
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="var(--card)" />
      <path d={path} fill="var(--ink)" />
    </svg>
  );
}

/** Returns a QR code's SVG path, and its width in modules. */
async function trace(text: string): Promise<{ size: number; path: string }> {
  // Fetched here, since most visits show no code.
  const { encode } = await import("uqr");
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1Z` : "")),
  );
  return { size, path: squares.join("") };
}

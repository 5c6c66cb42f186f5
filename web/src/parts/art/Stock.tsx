/** Draws a blank card, on the 100 × 140 grid that every face uses. */
export function Stock() {
  return (
    <rect
      x=".5"
      y=".5"
      width="99"
      height="139"
      rx="8"
      fill="var(--card)"
      stroke="var(--card-edge)"
    />
  );
}

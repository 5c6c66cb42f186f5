/** Path data for shapes that are easier to compute than to spell out. */

export type Point = [x: number, y: number];

/** Returns a list of `count` items, each made from its index. */
export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Returns the point at `degrees` clockwise from straight up. As a string it reads "x,y". */
export function polar(degrees: number, radius: number): Point {
  const radians = (degrees * Math.PI) / 180;
  const round = (value: number) => Math.round(value * 100) / 100;
  return [round(radius * Math.sin(radians)), round(-radius * Math.cos(radians))];
}

/** Joins `count` pieces of path, made at evenly spaced angles about the origin. */
export function around(count: number, piece: (degrees: number) => string): string {
  return times(count, (index) => piece((index * 360) / count)).join("");
}

export function circlePath([x, y]: Point, r: number): string {
  return `M${x} ${y}m${-r} 0a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
}

export function starPath(points: number, outer: number, inner: number): string {
  const corners = around(
    points,
    (turn) => ` ${polar(turn, outer)} ${polar(turn + 180 / points, inner)}`,
  );
  return `M${corners}Z`;
}

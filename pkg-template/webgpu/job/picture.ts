type Colour = [red: number, green: number, blue: number];

/**
 * The built-in picture at a place from (0, 0), the top left, to (1, 1): a sun over ridges and striped
 * water, composed for 16:10, with edges and gradients that show what a filter does. It is the same on every machine.
 */
export function landscape(x: number, y: number): Colour {
  if (y <= horizon) return aboveWater(x, y);
  const ripple = zigzag(y * 40) - 0.5;
  const mirrored = aboveWater(x + ripple * (y - horizon) * 0.12, horizon - (y - horizon) * 2);
  return mix(mirrored, [0.05, 0.2, 0.35], 0.4 + ripple * 0.15);
}

const horizon = 0.72;

function aboveWater(x: number, y: number): Colour {
  for (const nearness of [3, 2, 1]) {
    const peaks = zigzag(x * (1 + nearness) + nearness * 0.37) + 0.3 * zigzag(x * 7.3 + nearness * 0.61);
    if (y > 0.3 + nearness * 0.1 + peaks * (0.17 - nearness * 0.03)) {
      return mix([0.72, 0.45, 0.58], [0.08, 0.24, 0.24], nearness / 3);
    }
  }
  if (2.56 * (x - 0.66) * (x - 0.66) + (y - 0.3) * (y - 0.3) < 0.011) return [1, 0.93, 0.68];
  return mix([0.2, 0.36, 0.72], [1, 0.62, 0.36], Math.min(Math.max(y * 2, 0), 1));
}

/** Falls from 1 to 0 and rises again, once for each unit of `t`. */
function zigzag(t: number): number {
  return Math.abs(2 * (t - Math.floor(t)) - 1);
}

function mix([r, g, b]: Colour, [toR, toG, toB]: Colour, share: number): Colour {
  return [r + (toR - r) * share, g + (toG - g) * share, b + (toB - b) * share];
}

export function milliseconds(time: number): string {
  // A page's clock counts in steps of a tenth of a millisecond at best.
  return time < 0.1 ? '< 0.1 ms' : `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

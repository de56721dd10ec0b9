import { fail } from '../../scripts/support/shell.js';

/** The comma-separated values of one of `parseArgs`' options. */
export function listOption(values, name, allowed) {
  const given = values[name].split(',');
  if (!given.every((value) => allowed.includes(value))) fail(`--${name} takes ${allowed.join(', ')}`);
  return given;
}

// Rust defines the options. This names the one that it refused or passed over.

type Data = Record<string, unknown>;

/** `complete` fills in defaults, drops unknown keys, and throws for a value of the wrong type. */
export function checkOptions<T>(options: T | undefined, complete: (options: unknown) => T): T | undefined {
  if (options === undefined) return undefined;
  if (!isObject(options)) throw new TypeError('The options must be an object.');
  // An option that is undefined counts as absent.
  const given: Data = JSON.parse(JSON.stringify(options));
  let completed: T;
  try {
    completed = complete(given);
  } catch (error) {
    const reason = (error as Error).message.replace(/^Error: /, '');
    throw new TypeError(`Option \`${findRefused(given, complete).join('.')}\`: ${reason}`);
  }
  refuseUnknown(given, completed, '');
  return completed;
}

/** The path to the first value that is refused when it stands alone. */
function findRefused(given: Data, complete: (options: unknown) => unknown): string[] {
  for (const [key, value] of Object.entries(given)) {
    const completeValue = (inner: unknown) => complete({ [key]: inner });
    try {
      completeValue(value);
    } catch {
      return [
        key,
        ...(isObject(value) && accepts(completeValue, {}) ? findRefused(value, completeValue) : []),
      ];
    }
  }
  return [];
}

function accepts(complete: (options: unknown) => unknown, options: unknown): boolean {
  try {
    complete(options);
    return true;
  } catch {
    return false;
  }
}

function refuseUnknown(given: unknown, completed: unknown, path: string): void {
  if (typeof given !== 'object' || given === null || typeof completed !== 'object' || completed === null)
    return;
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(completed, key)) {
      throw new TypeError(`Unknown option \`${path}${key}\`. Known: ${Object.keys(completed).join(', ')}.`);
    }
    refuseUnknown(value, (completed as Data)[key], `${path}${key}.`);
  }
}

function isObject(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

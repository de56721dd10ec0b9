type Data = Record<string, unknown>;

/**
 * Rust defines the compiler's options, and this names the one that it refused or passed over. `complete`
 * fills in defaults, drops unknown keys, and throws for a value of the wrong type.
 */
export function checkOptions<T>(options: T | undefined, complete: (options: unknown) => T): T | undefined {
  if (options === undefined) return undefined;
  if (!isObject(options)) throw new TypeError('The options must be an object.');
  const given = plainCopy(options, []) as Data;
  let completed: T;
  try {
    completed = complete(given);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    // Looking for a list's iterator fails before Rust can say what it wanted.
    const reason =
      error instanceof TypeError ? 'expected a list' : (error as Error).message.replace(/^Error: /, '');
    throw new TypeError(`Option \`${findRefused(given, complete).join('.')}\`: ${reason}`);
  }
  refuseUnknown(given, completed, '');
  return completed;
}

/** Refuses an option that is not `known`, since it is most likely misspelled. */
export function checkNames(options: unknown, known: readonly string[]): void {
  if (!isObject(options)) throw new TypeError('The options must be an object.');
  for (const name of Object.keys(options)) if (!known.includes(name)) throw unknownOption(name, known);
}

/** No option lies deeper, so this also ends a cycle. */
const maxDepth = 6;

/** The value as JSON would hold it. An option that is undefined counts as absent. */
function plainCopy(value: unknown, path: readonly string[]): unknown {
  const fail = (problem: string): never => {
    throw new TypeError(`Option \`${path.join('.')}\` ${problem}.`);
  };
  if (path.length > maxDepth) fail('lies too deep');
  const copy = (member: unknown, key: unknown) => plainCopy(member, [...path, String(key)]);
  if (Array.isArray(value)) return Array.from(value, copy);
  if (isObject(value)) {
    const present = Object.entries(value).filter(([, member]) => member !== undefined);
    return Object.fromEntries(present.map(([key, member]) => [key, copy(member, key)]));
  }
  if (['boolean', 'number', 'string'].includes(typeof value)) return value;
  return fail(`cannot be ${value === null || value === undefined ? value : `a ${tagOf(value)}`}`);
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
    if (!Object.hasOwn(completed, key)) throw unknownOption(path + key, Object.keys(completed));
    refuseUnknown(value, (completed as Data)[key], `${path}${key}.`);
  }
}

function unknownOption(name: string, known: readonly string[]): TypeError {
  return new TypeError(`Unknown option \`${name}\`. Known: ${known.join(', ')}.`);
}

function isObject(value: unknown): value is Data {
  return tagOf(value) === 'Object';
}

/** Such as `Object`, `Map` or `BigInt`, in any realm. */
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

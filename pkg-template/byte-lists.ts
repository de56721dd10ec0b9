// A buffer's first contents are promised as an array of numbers, which takes eight times the room of its bytes.
// So a long one is made only when it is read, and the runtime, which wants the bytes, never reads it.

const longestEager = 1 << 16;

/** Registered, since the bundled runtime has a copy of this module. */
const rawBytes = Symbol.for('kernport.bytes');

/** Turns the `Uint8Array` that the wasm left under this key into numbers. */
export function listBytes<Key extends string>(holder: { [_ in Key]?: number[] } | undefined, key: Key): void {
  const bytes = holder?.[key];
  if (!holder || !bytes) return;
  const settle = (value: number[]) => {
    Reflect.deleteProperty(holder, rawBytes);
    Reflect.defineProperty(holder, key, { value, writable: true });
    return value;
  };
  if (bytes.length <= longestEager) {
    settle(Array.from(bytes));
    return;
  }
  Object.defineProperty(holder, rawBytes, { value: bytes, configurable: true });
  Object.defineProperty(holder, key, { get: () => settle(Array.from(bytes)), set: settle });
}

/** What `listBytes` was given, or a copy of the numbers. */
export function bytesOf<Key extends string>(
  holder: { [_ in Key]?: number[] },
  key: Key,
): Uint8Array<ArrayBuffer> {
  const raw = (holder as { [rawBytes]?: Uint8Array<ArrayBuffer> })[rawBytes];
  return raw ?? Uint8Array.from(holder[key] ?? []);
}

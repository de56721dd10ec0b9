import { loadClang, type Progress } from 'kernport/clang';

const cacheName = 'kernport-clang';
const network = fetch.bind(globalThis);

/** Loads clang from the site's compressed copy, or from the cache that an earlier visit filled. */
export async function fetchClang(folder: string, onProgress: (progress: Progress) => void): Promise<void> {
  // There is no cache outside HTTPS, or where storage is switched off.
  const cache = await globalThis.caches?.open(cacheName).catch(() => undefined);
  const stores: Promise<unknown>[] = [];

  // Clang fetches its own files, and nothing else in this worker fetches.
  globalThis.fetch = async (input) => {
    const address = `${input}.bin`;
    let response = await cache?.match(address);
    if (!response) {
      response = await network(address);
      if (!response.ok) throw new Error(`${address} answered with status ${response.status}`);
      if (cache) stores.push(cache.put(address, response.clone()).catch(() => {}));
    }
    const body = response.body?.pipeThrough(new DecompressionStream('gzip'));
    return new Response(body, { headers: { 'content-type': 'application/wasm' } });
  };

  let percent = -1;
  const report = (progress: Progress) => {
    const now = Math.floor((100 * progress.loaded) / progress.total);
    if (now !== percent) onProgress(progress);
    percent = now;
  };
  try {
    await loadClang({ url: `${folder}bundle.js`, onProgress: report });
  } catch (error) {
    // What was stored may be the cause, such as a host's error page.
    if (cache) await caches.delete(cacheName);
    throw error;
  }
  await Promise.all(stores);
  for (const request of (await cache?.keys()) ?? []) {
    if (!request.url.startsWith(folder)) await cache?.delete(request);
  }
}

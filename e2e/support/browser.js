import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { findOnPath } from '../../scripts/support/shell.js';
import { firefox as firefoxPackage, requireSystemPackages } from '../../scripts/support/system.js';
import { lavapipeEnvironment } from './lavapipe.js';

/** Starts the system's Chromium with WebGPU on its software adapter, or with none. */
export function launchChromium({ webgpu = true } = {}) {
  const executablePath = findOnPath('chromium');
  if (!executablePath) throw new Error('Chromium is missing. Install it with: sudo apt-get install chromium');
  const args = [
    '--enable-unsafe-webgpu',
    '--enable-features=Vulkan',
    '--use-webgpu-adapter=swiftshader',
    '--use-vulkan=swiftshader',
    '--use-angle=swiftshader',
  ];
  return chromium.launch({
    executablePath,
    args: webgpu ? args : ['--disable-gpu', '--disable-features=WebGPUService'],
  });
}

/**
 * Starts the system's Firefox with WebGPU on lavapipe. Playwright drives it by WebDriver BiDi, and from 1.65
 * on sends a command that Firefox 153 lacks.
 */
export function launchFirefox() {
  requireSystemPackages([firefoxPackage]);
  const executablePath = findOnPath('firefox-esr');
  const firefoxUserPrefs = {
    'dom.webgpu.enabled': true,
    'gfx.webgpu.ignore-blocklist': true,
    // Playwright cannot set this for one page, as it does in Chromium.
    'ui.prefersReducedMotion': 1,
  };
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath,
    firefoxUserPrefs,
    env: lavapipeEnvironment,
  });
}

/** Chromium, unless `npm run test:firefox` asks for the other. */
export const launchBrowser = process.env.KERNPORT_BROWSER === 'firefox' ? launchFirefox : launchChromium;

const mediaTypes = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a folder under `base` on this machine, as a plain static host would. Without an index, that is a blank page. */
export async function serve(folder, base = '/') {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(base.length) || 'index.html';
    const blank = pathname === base ? '<!doctype html><link rel="icon" href="data:,">' : undefined;
    const content = pathname.startsWith(base) && (await readFile(join(folder, name)).catch(() => blank));
    const type = mediaTypes[extname(name)] ?? 'application/octet-stream';
    response.writeHead(content ? 200 : 404, { 'content-type': type }).end(content || undefined);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close };
}

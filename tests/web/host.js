// A plain host for the site, in a folder and with no special headers, and the browser that visits it.

import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const buildFolder = fileURLToPath(new URL('../../build/web', import.meta.url));
const folder = '/some/folder/';
const types = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.svg': 'image/svg+xml' };

export function fileOfSite(name) {
  const file = path.join(buildFolder, 'site', name);
  return existsSync(file) ? readFileSync(file) : null;
}

/** A test can replace `read`, to publish another version, or set it to null, to go offline. */
export async function startHost() {
  const host = { read: fileOfSite, asked: [] };
  const server = createServer((request, response) => {
    if (!host.read) return void request.socket.destroy();
    const { pathname } = new URL(request.url, host.url);
    const name = pathname.slice(folder.length) || 'index.html';
    const bytes = pathname.startsWith(folder) ? host.read(name) : null;
    host.asked.push(name);
    response.writeHead(bytes ? 200 : 404, { 'Content-Type': types[path.extname(name)] ?? 'application/octet-stream' });
    response.end(bytes ?? '');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  host.url = `http://127.0.0.1:${server.address().port}${folder}`;
  host.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return host;
}

export function startBrowser() {
  const onPath = process.env.PATH.split(path.delimiter).map((each) => path.join(each, 'chromium')).find(existsSync);
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath,
    chromiumSandbox: process.getuid?.() !== 0,
    // Composing the page on an emulated graphics card would take longer than the game's own drawing.
    args: ['--disable-quic', '--disable-gpu-compositing', '--enable-unsafe-swiftshader'],
    timeout: 120_000,
  });
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The first of some programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Starts the Chromium that the CHROMIUM variable names, or one on PATH, or else an installed Chrome. */
export function launchChromium(args = []) {
  const executablePath = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser');
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: ['--disable-quic', ...args],
  });
}

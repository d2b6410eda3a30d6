import { chromium, type Browser } from 'playwright-core';
import { lacks } from './needs';
import { onPath } from './programs';

const executablePath = process.env.ROADBOOK_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');

/** For `describe.skipIf`. */
export const noChromium = lacks('Chromium', executablePath);

export function launchChromium(...flags: string[]): Promise<Browser> {
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];
  // On a busy machine Chromium can lose a key's scroll altogether, if it animates it.
  return chromium.launch({ executablePath, args: [...args, '--disable-smooth-scrolling', ...flags] });
}

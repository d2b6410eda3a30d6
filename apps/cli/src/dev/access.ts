import { createHmac, randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** How a file's studio is reached. It is the same at every start, so that an open tab outlives a restart. */
export interface Access {
  token: string;
  /** For the rooms alone. It travels in a cookie, which a browser sends to the machine's other ports too. */
  roomToken: string;
  port: number;
}

/** Made once for each user. Where it cannot be kept, it lasts for this run. */
function userSecret(): Buffer {
  const folder = join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'roadbook');
  const [path, fresh] = [join(folder, 'dev-secret'), randomBytes(32)];
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(path, fresh, { flag: 'wx', mode: 0o600 });
  } catch {
    // It is there already, or cannot be.
  }
  try {
    const stored = readFileSync(path);
    return stored.length === fresh.length ? stored : fresh;
  } catch {
    return fresh;
  }
}

export function accessTo(path: string): Access {
  const secret = userSecret();
  const derive = (purpose: string) => createHmac('sha256', secret).update(`${purpose}\n${path}`).digest();
  const token = (purpose: string) => derive(purpose).toString('base64url', 0, 18);
  // Below the ports that systems hand out by themselves, and above those that browsers block.
  return { token: token('files'), roomToken: token('rooms'), port: 20_000 + (derive('port').readUInt32BE() % 10_000) };
}

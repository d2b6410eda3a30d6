import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { shippedRuleset } from '@roadbook/shipped';
import { expect, onTestFinished, test } from 'vitest';
import { gamePools } from './game-pools';

test.runIf(process.platform === 'linux')(
  'a thread for games gives way to the one that serves the sockets',
  async () => {
    const own = getPriority();
    const { rules } = gamePools(1000);
    onTestFinished(() => rules.close());
    const json = JSON.stringify(await shippedRuleset('halfway'));
    await rules.run({ hash: 'halfway', json, name: 'describe', given: null });
    expect(getPriority()).toBe(own);
    expect(readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)))).toContain(
      Math.min(own + 5, 19),
    );
  },
);

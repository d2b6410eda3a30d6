import type { Limits } from '@roadbook/server';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { example, wholeNumber } from '../flags';

interface Flags {
  host: string;
  port: number;
  database: string;
  base?: string;
  chat: boolean;
  uploads: boolean;
  lobby: boolean;
  origin?: string[];
  trustProxy?: number | true;
  limit?: Partial<Limits>;
}

function basePath(text: string): string {
  const segments = text.split('/').filter(Boolean);
  if (segments.every((segment) => /^[\w~-][\w.~-]*$/.test(segment))) return segments.map((it) => `/${it}`).join('');
  throw new InvalidArgumentError('Write it like /games, with letters, digits and dashes.');
}

function limit(text: string, before: Partial<Limits> = {}): Partial<Limits> {
  const [, name, value] = /^(\w+)=(\d+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as NAME=NUMBER, such as rooms=500.');
  return { ...before, [name]: Number(value) };
}

function address(text: string): string {
  // To Node, no address means every address.
  if (text.trim() === '') throw new InvalidArgumentError('Give an address, such as 0.0.0.0.');
  return text;
}

export function serve(program: Command) {
  program
    .command('serve')
    .description('Serve the play site and its online rooms.')
    .argument('[rules...]', 'rule files to offer beside the shipped games')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 8080)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in', address, '127.0.0.1')
    .addOption(
      new Option('--database <where>', 'a SQLite file, or a postgres:// URL')
        .env('ROADBOOK_DATABASE')
        .default('roadbook.db'),
    )
    .option('--base <path>', 'serve everything under this path, such as /games', basePath)
    .option('--no-chat', 'turn off chat')
    .option('--no-uploads', 'make no rooms from uploaded rule text')
    .option('--no-lobby', 'list no rooms: all are private')
    .option(
      '--origin <url>',
      "let only this other site's pages connect; may be repeated",
      (origin, before: string[] = []) => [...before, origin],
    )
    .option('--trust-proxy [count]', 'believe X-Forwarded-For from one proxy, or this many', wholeNumber(1, 10))
    .option('--limit <name=number>', 'change a limit of docs/hosting.md; may be repeated', limit)
    .addHelpText('after', example('serve', 'serve my-variant.rules --host 0.0.0.0 --port 8080'))
    .action(async (rules: string[], { origin, limit, trustProxy, ...flags }: Flags) => {
      const [{ startSite }, { loadRules }] = await Promise.all([import('../site'), import('../rules')]);
      // For the same warnings and errors as any other command gives.
      for (const file of rules) await loadRules(file);
      const proxies = Number(trustProxy ?? 0);
      const site = await startSite({ ...flags, rules, origins: origin, limits: limit, trustProxy: proxies });
      // A terminal's Ctrl-C arrives twice under `npm start`, and closing twice is harmless.
      for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void site.close());
      console.log(site.url);
    });
}

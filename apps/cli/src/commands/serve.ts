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

const database = (help: string) =>
  new Option('--database <where>', help).env('ROADBOOK_DATABASE').default('roadbook.db');

export function backup(program: Command) {
  program
    .command('backup')
    .description("Copy a server's SQLite database, also while it runs.")
    .argument('<file>', 'the copy, which must not exist yet')
    .addOption(database('the SQLite file'))
    .addHelpText('after', example('backup monday.db'))
    .action(async (file: string, flags: Pick<Flags, 'database'>) =>
      (await import('@roadbook/server')).backUp(flags.database, file),
    );
}

export function serve(program: Command) {
  program
    .command('serve')
    .description('Serve the play site and its online rooms.')
    .argument('[rules...]', 'rule files to offer beside the shipped games')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65535), 8080)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in', address, '127.0.0.1')
    .addOption(database('a SQLite file, or a postgres:// URL'))
    .option('--base <path>', 'serve everything under this path, such as /games', basePath)
    .option('--no-chat', 'turn off chat')
    .option('--no-uploads', 'make no rooms from uploaded rule text')
    .option('--no-lobby', 'list no rooms: all are private')
    .option(
      '--origin <url>',
      "let this other site's pages connect, or with * any site's; may be repeated",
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
      const site = await startSite({
        ...flags,
        rules,
        origins: origin,
        limits: limit,
        trustProxy: proxies,
        metricsToken: process.env.ROADBOOK_METRICS_TOKEN,
      });
      // Left to wind down, libsql writes once more after Node has stopped catching a full disk's signal.
      const stop = () => void site.close().then(() => process.exit());
      // A terminal's Ctrl-C arrives twice under `npm start`, and closing twice is harmless.
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
      console.log(site.url);
    });
}

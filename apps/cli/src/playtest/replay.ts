import type { Game } from '@roadbook/runtime';
import { MAX_RECORD_BYTES, openRecord, readRecord } from '@roadbook/runtime/record';
import { printable } from '@roadbook/ruleset/terminal';
import { InputError } from '@roadbook/ruleset';
import { narratorFor } from '@roadbook/words/narrator';
import { readInput } from '../files';
import { terminal } from './terminal';

/** A short record may hold rules that take hours to play, or tell of millions of things. */
const most = { events: 250_000, seconds: 10, megabytes: 700 };

function checkLimits(events: number, { length }: Game): void {
  const { user, system } = process.cpuUsage();
  const passed = [
    events > most.events && `${most.events.toLocaleString('en')} events`,
    user + system > most.seconds * 1e6 && `${most.seconds} s of computing`,
    process.memoryUsage.rss() > most.megabytes * 2 ** 20 && `${most.megabytes} MB of memory`,
  ].find(Boolean);
  if (passed)
    throw new InputError(
      `A replay may take ${passed}, and action ${length} goes past that. To go on, add --no-limits.`,
    );
}

async function narrate(bytes: Uint8Array, limits: boolean) {
  const record = await readRecord(bytes);
  const narrator = await narratorFor(record.ruleset, 'en');
  const nameOf = (player: number) => record.players[player - 1].name;
  const log: { round: number; turn: boolean; text: string }[] = [];
  let round = 0;
  const game = await openRecord(record, (game) => {
    // A record holds no secrets, so each event is told as its own player saw it. One of no player is the same for all.
    const seen = [game.events(1)];
    if (limits) checkLimits(log.length + seen[0].length, game);
    seen[0].forEach(({ player }, i) => {
      const event = (seen[(player ?? 1) - 1] ??= game.events(player!))[i];
      if (event.type === 'turn') round = event.round;
      log.push({ round, turn: event.type === 'turn', text: narrator.event(event, nameOf) });
    });
  });
  return { record, game, narrator, nameOf, log, round };
}

export async function replay(file: string, { json, limits }: { json?: boolean; limits: boolean }): Promise<void> {
  const { record, game, narrator, nameOf, log, round } = await narrate(readInput(file, MAX_RECORD_BYTES), limits).catch(
    (error) => {
      throw error instanceof InputError ? new InputError(`${file}: ${printable(error.message)}`) : error;
    },
  );
  const { result } = game;
  const { teams } = record.ruleset.settings;
  const seats = result?.seats.map(({ player, score, team }) => ({ name: nameOf(player), score, team })) ?? [];

  if (json) {
    const { winners = [], rounds = round, hitLimit = false, ending, rule } = result ?? {};
    const sentences = log.map(({ round, text }) => ({ round, text }));
    return console.log(
      JSON.stringify({
        winners,
        over: Boolean(result),
        rounds,
        hit_limit: hitLimit,
        ending,
        rule,
        seats,
        log: sentences,
      }),
    );
  }
  const heading = (text: string) => `\n${terminal.paint('bold', printable(text))}`;
  const lines = log.map(({ turn, text }) => (turn ? heading(text) : `  ${printable(text)}`));
  const ending = result
    ? [
        heading(narrator.result(result, nameOf)),
        ...(result.hitLimit ? ['  The round limit ended the game.'] : []),
        ...(result.ending === 'rule' ? [`  ${printable(narrator.ending(result))}`] : []),
        ...seats.map(({ name, score, team }, seat) =>
          printable(`  Seat ${seat + 1}: ${name}${teams > 1 ? ` (team ${team})` : ''}, ${narrator.score(score)}`),
        ),
      ]
    : [heading(`The game is not over: ${nameOf(game.deciding!)} must decide.`)];
  console.log([heading(record.ruleset.title).trimStart(), ...lines, ...ending].join('\n'));
}

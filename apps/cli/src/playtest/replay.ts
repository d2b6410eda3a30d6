import { MAX_RECORD_BYTES, openRecord, readRecord } from '@roadbook/runtime/record';
import { printable } from '@roadbook/ruleset/terminal';
import { InputError } from '@roadbook/ruleset';
import { narratorFor } from '@roadbook/words/narrator';
import { readInput } from '../files';
import { terminal } from './terminal';

async function open(file: string) {
  const bytes = readInput(file, MAX_RECORD_BYTES);
  try {
    const record = await readRecord(bytes);
    return { record, game: await openRecord(record) };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${printable(error.message)}`) : error;
  }
}

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const { record, game } = await open(file);
  const narrator = await narratorFor(record.ruleset, 'en');
  const nameOf = (player: number) => record.players[player - 1].name;
  const { result } = game;
  const { teams } = record.ruleset.settings;
  const seats = result?.seats.map(({ player, score, team }) => ({ name: nameOf(player), score, team })) ?? [];

  // A record holds no secrets, so each event is told as its own player saw it. One of no player is the same for all.
  const histories = record.players.map((_, i) => game.history(i + 1));
  let round = 0;
  const log = histories[0].map(({ player }, i) => {
    const event = histories[(player ?? 1) - 1][i];
    if (event.type === 'turn') round = event.round;
    return { round, turn: event.type === 'turn', text: narrator.event(event, nameOf) };
  });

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

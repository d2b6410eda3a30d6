import { recordFormat, type GameRecord } from '@roadbook/runtime';
import { Declined } from '@roadbook/protocol';
import { gameWords } from '@roadbook/words/game';
import { actionsOf } from '../game/game';
import type { Runner } from '../game/runner';
import type { Services } from '../services';
import type { Seat } from './entries';
import { loadState } from './replay';
import { phaseOf, type RoomState } from './state';

/** The JSON for the latest game that is over, or for one that many games earlier. A game in play has none: a record holds the seed. */
export async function recordOf(
  services: Services,
  runner: Runner,
  room: string,
  state: RoomState,
  earlier = 0,
): Promise<string> {
  const isOver = phaseOf(state) === 'over';
  if (isOver && earlier === 0) return recordAt(state);
  let base = state.previous;
  for (let skip = earlier - Number(isOver); base !== null && skip > 0; skip--) {
    const [{ entry }] = await services.stored(services.storage.log.read(room, base, 1));
    base = entry.type === 'opened' ? entry.setup.previous : null;
  }
  if (base === null) throw new Declined('notNow');
  const ended = await loadState(services, runner, room, base);
  try {
    return recordAt(ended);
  } finally {
    services.rulebooks.release(ended.rules);
  }
}

function recordAt({ game, seats, rulebook }: RoomState): string {
  const nameOf = ({ name, bot }: Seat, i: number) => name || gameWords.en[bot ? 'bot' : 'player'](i + 1);
  const record: Omit<GameRecord, 'ruleset'> = {
    format: recordFormat,
    revision: game!.start.revision,
    players: (seats as Seat[]).map((seat, i) => ({ name: nameOf(seat, i), bot: seat.bot })),
    seed: game!.start.seed,
    actions: actionsOf(game!),
    result: game!.now.result,
  };
  return `${JSON.stringify(record).slice(0, -1)},"ruleset":${rulebook.json}}`;
}

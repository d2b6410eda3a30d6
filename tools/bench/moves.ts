/* Listing the legal moves, by the core and by the tests' plain oracles, on the same positions from random games. */
import { Rulebook, type View } from '@roadbook/runtime';
import { spacesOf, type EngineName } from '@roadbook/ruleset';
import { shippedRuleset } from '@roadbook/shipped';
import { drivingOracle } from '@roadbook/testing/haulage-oracle';
import { drives, placements, Table } from '@roadbook/testing/race-oracle';
import { count, perSecond, times, type Row } from './measure';

function viewsAt<E extends EngineName>(rulebook: Rulebook<E>, wanted: (view: View<E>) => boolean): View<E>[] {
  const views = [];
  for (let seed = 1; views.length < 100; seed++) {
    let game = rulebook.start({ players: 4, seed: `${seed}` });
    for (let view; !game.result && game.length < 400;) {
      view = game.view(game.deciding);
      if (game.length % 10 === 0 && wanted(view)) views.push(view);
      game = game.apply(rulebook.think(view, { bot: 'random', seed: `${seed} ${game.length}` }));
    }
  }
  return views;
}

/** The core's time includes copying the position in, and leaves the actions packed. */
function row<E extends EngineName>(
  measure: string,
  { binding }: Rulebook<E>,
  views: View<E>[],
  oracle: (view: View<E>) => unknown,
): Row {
  const positions = views.map((view) => binding.wordsAt(binding.write(view)).slice());
  const core = perSecond((call) => {
    binding.core.setInts(binding.table, positions[call % views.length]);
    binding.core.call.listLegal(binding.table);
  });
  const plain = perSecond((call) => oracle(views[call % views.length]));
  return { measure, figure: `${count(core)} positions/s`, ratio: times(core / plain, 'oracle') };
}

async function reach(): Promise<Row> {
  const rulebook = (await Rulebook.open(await shippedRuleset('auf-achse'))) as Rulebook<'haulage'>;
  const { board } = rulebook.ruleset;
  const cities = new Set(spacesOf(board).list.flatMap(({ id, kind }) => (kind === 'city' ? id : [])));
  const routes = drivingOracle(board);
  const views = viewsAt(rulebook, ({ decision, driven }) => decision === 'turn' && !driven);
  return row('auf-achse: reach of a roll', rulebook, views, ({ dice, players, active, roadWorks, jams }) => {
    const blocked = [...jams.map(({ space }) => space), ...(roadWorks ? [roadWorks] : [])];
    const standing = players.flatMap(({ space }) => (cities.has(space!) ? [] : space!));
    const full = standing.filter((space, i) => standing.indexOf(space) !== i);
    const traffic = { blocked, full, mayStop: (space: string) => cities.has(space) };
    const numbers = dice.includes(6) ? [1, 2, 3, 4, 5, 6] : [...new Set(dice)];
    return numbers.map((die) => routes(players[active - 1].space!, die, traffic));
  });
}

export async function* moveGeneration(): AsyncGenerator<Row> {
  yield reach();
  const rulebook = (await Rulebook.open(await shippedRuleset('halfway'))) as Rulebook<'race'>;
  for (const [name, decision, oracle] of [
    ['placements', 'place', placements],
    ['drives', 'drive', drives],
  ] as const) {
    const views = viewsAt(rulebook, (view) => view.decision === decision);
    yield row(`halfway: ${name}`, rulebook, views, (view) => oracle(new Table(rulebook.ruleset, view)));
  }
}

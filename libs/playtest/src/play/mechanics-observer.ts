import { actionsOf, ownCardsOf } from '@roadbook/ruleset';
import { isFollowed, worksHeld } from '../measures/definitions';
import type { Plan } from './plan';
import type { GameSums, Observer } from './sums';

/** Follows what a rule file declares for itself: actions, offers, counters and powers. */
export function mechanicsObserver({ ruleset, bots }: Plan, sums: GameSums, sources: string[]): Observer {
  const actions = actionsOf(ruleset).map(({ name }) => `actions.${name}`);
  const offers = sources.map((name) => ({ taken: `offers.${name}`, made: `offers.${name}/made` }));
  const cards = ownCardsOf(ruleset);
  const counters = (ruleset.counters ?? []).map((counter) => {
    const [mean, end, gained, spent, short, full] = ['mean', 'end', 'gained', 'spent', 'short', 'full'].map(
      (part) => `counters.${counter.name}.${part}`,
    );
    // By player, or all in the first cell.
    const values = new Float64Array(counter.for === 'player' ? bots.length : 1).fill(counter.starts);
    const cellOf = (player: number) => (counter.for === 'player' ? player - 1 : 0);
    return { counter, mean, end, gained, spent, short, full, values, cellOf };
  });
  const followed = counters.filter(({ counter }) => isFollowed(counter));
  /** The cards with powers that players have when the first turn begins. */
  const powers: { name: string; player: number }[] = [];
  let begun = false;

  return {
    watch(fact, player, item, amount, extra) {
      switch (fact) {
        case 'turn':
          begun = true;
          for (const { mean, values, cellOf } of followed) sums.add(mean, values[cellOf(player)]);
          return;
        case 'counterChanged': {
          const { counter, gained, spent, short, full, values, cellOf } = counters[item];
          values[cellOf(player)] = extra;
          sums.add(amount > 0 ? gained : spent, Math.abs(amount));
          if (extra === counter.max) sums.mark(full);
          // It is short when the same could not be spent again.
          if (extra + amount < counter.min) sums.mark(short);
          return;
        }
        case 'answerRevealed':
          return void (counters[item].values[player - 1] = amount);
        case 'actionUsed':
          return sums.add(actions[item]);
        case 'offerAccepted':
          sums.add(offers[item].taken);
          return sums.add(offers[item].made);
        case 'offerDeclined':
          return sums.add(offers[item].made);
        case 'cardDrawn':
          if (!begun && worksHeld(cards[item])) powers.push({ name: `powers.${cards[item].id}`, player });
          return;
        default:
      }
    },
    closeGame({ result }, wins) {
      for (const { counter, end, values } of followed) {
        for (const value of values) sums.add(end, value);
        values.fill(counter.starts);
      }
      for (const { name, player } of powers.splice(0)) {
        sums.add(name, wins[player]);
        sums.add(`${name}/held`);
        sums.add(`${name}/seat_${result.seats.findIndex((seat) => seat.player === player) + 1}`);
      }
      begun = false;
    },
  };
}

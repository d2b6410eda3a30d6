import { actionsOf, type HaulageRuleset } from '@roadbook/ruleset';
import type { Definition } from '../measures/definition';
import type { GameSums, Observer } from '../play/sums';

type Account = Pick<Definition, 'name' | 'label' | 'subject'>;

const own = (label: 'contracts' | 'auctions' | 'trailers' | 'events' | 'fines'): Account => ({
  name: `money.${label === 'contracts' ? 'deliveries' : label}`,
  label,
});

/** Where the money of each rule, action and card is booked, by its name. A deck's cards are booked together. */
function accountsOf(ruleset: HaulageRuleset): Map<string, Account> {
  const of = (sort: string, subject: string): Account => ({
    name: `money.${sort}.${subject}`,
    label: 'source',
    subject,
  });
  return new Map([
    ...ruleset.events.map(({ title }) => [title, own('events')] as const),
    ...(ruleset.decks ?? []).flatMap(({ name, cards }) =>
      cards.map(({ title }) => [title, of('cards', name)] as const),
    ),
    ...actionsOf(ruleset).map(({ name }) => [name, of('actions', name)] as const),
    ...ruleset.rules.map(({ name }) => [name, of('rules', name)] as const),
  ]);
}

export function measures(ruleset: HaulageRuleset, players: number): Definition[] {
  const accounts = [own('contracts'), own('auctions'), own('trailers'), own('fines'), ...accountsOf(ruleset).values()];
  const ofDisplay = { group: 'mechanisms', unit: 'share', per: 'contracts/left' } as const;
  return [
    { name: 'deliveries', group: 'players', label: 'deliveries', unit: 'count', parts: players },
    { name: 'shut_out', group: 'players', label: 'noDelivery', unit: 'share' },
    ...accounts.map((account): Definition => {
      return { ...account, group: 'money', unit: 'money', parts: players, signed: true, ifAny: true };
    }),
    { name: 'contracts.discarded', label: 'discarded', ...ofDisplay },
    { name: 'contracts.paid_for', label: 'paidFor', ...ofDisplay },
    { name: 'contracts.price', group: 'mechanisms', label: 'price', unit: 'money', per: 'contracts.paid_for' },
  ];
}

export function observer(ruleset: HaulageRuleset, sums: GameSums, sources: string[]): Observer {
  const accounts = accountsOf(ruleset);
  const booked = sources.map((name) => accounts.get(name)?.name ?? '');
  const delivered = new Set<number>();
  return {
    watch(fact, player, item, amount, holder) {
      switch (fact) {
        case 'contractDelivered':
          delivered.add(player);
          sums.add('deliveries');
          return sums.add('money.deliveries', amount);
        case 'stockDiscarded':
        case 'contractDiscarded':
          if (holder) return;
          sums.add('contracts.discarded');
          return sums.add('contracts/left');
        case 'stockReceived':
        case 'contractWon':
          if (holder) return;
          sums.add('contracts.paid_for', amount ? 1 : 0);
          sums.add('contracts.price', amount);
          sums.add('money.auctions', -amount);
          return sums.add('contracts/left');
        case 'moneyGained':
          return sums.add(booked[item], amount);
        case 'moneyPaid':
          return sums.add(booked[item], -amount);
        case 'trailerBought':
          return sums.add('money.trailers', -amount);
        case 'trailerSold':
          return sums.add('money.trailers', amount);
        case 'fined':
          return sums.add('money.fines', -amount);
        default:
      }
    },
    closeGame({ result }) {
      if (delivered.size < result.seats.length) sums.mark('shut_out');
      delivered.clear();
    },
  };
}

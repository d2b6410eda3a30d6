import type { Design } from '@roadbook/lang/editor';
import type { HaulageRuleset } from '@roadbook/ruleset';
import type { NextStep } from '../engine-parts';
import { hand } from '../words';
import { freshContracts } from './contracts';

const say = hand.next;

export function nextStep(design: Design, sound: boolean): NextStep | undefined {
  const { board, contracts, events, settings } = design.game as HaulageRuleset;
  const cities = board.places.filter(({ kind }) => kind === 'city');
  if (cities.length < 2) return { text: say.cities };
  if (!design.lines('road')[0]) return { text: say.roads };
  // A contract at fault is in no count, and wants mending first.
  if (design.lines('deck contracts').some(({ made }) => !made)) return undefined;
  const { players, private_contracts: dealt, public_contracts: piles } = settings;
  const needed = Math.max(1, ...piles.map((pile, i) => pile + dealt * (players.min + i)));
  const missing = needed - contracts.reduce((sum, { count }) => sum + count, 0);
  const joined = new Set(board.roads.flatMap(({ from, to }) => [from, to]));
  const lonely = cities.find(({ name }) => !joined.has(name));
  if (lonely && (sound || missing > 0)) return { text: say.lonely(lonely.name) };
  const stops =
    board.places.some(({ kind }) => kind === 'event') || board.roads.some(({ spaces }) => spaces.includes('!'));
  if (missing <= 0) return sound && events[0] && !stops ? { text: say.eventSpaces } : undefined;
  const changes = () =>
    freshContracts(design, missing).map(
      (fields) => ({ do: 'add', kind: 'contract', deck: 'contracts', fields }) as const,
    );
  return { text: say.contracts(missing, players.max), offer: { label: say.makeThem, tab: 'cards', changes } };
}

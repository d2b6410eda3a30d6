import { Tracker, type Event } from '@roadbook/core/race';
import { sides } from '@roadbook/ruleset';
import type { Entry } from '../codec';
import type { Fact } from '../types';
import { footprintOf, type Catalogue } from './catalogue';
import type { RaceEvent, Step } from './types';

type Type = (typeof Event)[number];

export const facts: Partial<Record<Type, Fact>> = {
  drew: 'tileDrawn',
  lifted: 'tileDrawn',
  took: 'tileDrawn',
  tookStation: 'tileDrawn',
  placed: 'tilePlaced',
  offered: 'tileDiscarded',
  completed: 'monumentCompleted',
  drove: 'carMoved',
  moved: 'carMoved',
};

/** `route` has the tiles entered since the last event. */
function eventOf(entry: Entry, route: Step[], catalogue: Catalogue): RaceEvent | undefined {
  const { player, item, amount, extra } = entry;
  const { tiles } = catalogue;
  const type = entry.type as Type;
  switch (type) {
    case 'flicked':
      return { type, player, strength: item, dice: [extra & 0xff, extra >> 8], slide: amount };
    case 'goesFirst':
      return { type, player, byChance: !!item };
    case 'started':
      return { type, player, ...catalogue.loggedCell(item), extra: !!amount };
    case 'tookBackFinish':
      return { type, player, ...catalogue.loggedCell(item) };
    case 'drew':
      return { type, player, tile: tiles.nameOrNull(item) };
    case 'lifted':
    case 'retired':
      return {
        type: 'lifted',
        player,
        tile: tiles.name(item),
        ...catalogue.loggedCell(amount),
        kept: type === 'lifted',
      };
    case 'pitStop':
      return { type, player, gas: item, speed: amount };
    case 'placed': {
      const covered = tiles.nameOrNull(extra >> 2);
      return { type, player, tile: tiles.name(item), ...catalogue.loggedCell(amount), turn: extra & 3, covered };
    }
    case 'reserved':
      return { type, player, tile: tiles.name(item), ...footprintOf(catalogue.loggedCell(amount), extra) };
    case 'completed':
      return { type, player, tile: tiles.name(item), bonus: amount };
    case 'scored':
    case 'gained':
    case 'lost':
      return { type, player, amount, tracker: Tracker[item] };
    case 'penalised':
      return { type, player, amount: item, gas: amount, speed: extra };
    case 'planned':
    case 'offered':
    case 'took':
    case 'discarded':
      return { type, player, tile: tiles.name(item) };
    case 'drove':
      return { type, player, gas: item, speed: amount, route: route.splice(0) };
    case 'moved':
      return { type, player, route: route.splice(0) };
    case 'tileTurned':
      return { type, player, tile: tiles.name(item), ...catalogue.loggedCell(amount), turn: extra };
    case 'tileRemoved':
      return { type, player, tile: tiles.name(item), ...catalogue.loggedCell(amount) };
    case 'filled':
      return { type, player, tracker: Tracker[item] };
    case 'reshuffled':
    case 'tookStation':
    case 'passed':
    case 'stayed':
    case 'finished':
      return { type, player };
    default: // The rest are shared by both engines.
  }
}

export function eventsOf(entries: Entry[], shared: (entry: Entry) => RaceEvent, catalogue: Catalogue): RaceEvent[] {
  const route: Step[] = [];
  const events: RaceEvent[] = [];
  for (const entry of entries) {
    const { type, item, amount, extra } = entry;
    if (type !== 'entered') events.push(eventOf(entry, route, catalogue) ?? shared(entry));
    else
      route.push({
        ...catalogue.loggedCell(item),
        from: sides[amount],
        reversed: !!(extra & 1),
        passing: !!(extra & 2),
      });
  }
  return events;
}

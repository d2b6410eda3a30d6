import { SUBJECT_SHIFT, type SharedEvent } from '@roadbook/core/shared';
import type { Entry } from '../codec';
import { NONE } from '../core';
import { actionName, chosenBy } from './choices';
import { playerOrNull, type ScriptLookup } from './lookup';
import { cardName } from './things';
import type { ScriptEvent, Thing } from './types';

/** Those that every game has are read without this module. */
type Type = Exclude<
  (typeof SharedEvent)[number],
  'acted' | 'turn' | 'missedTurn' | 'ruleFired' | 'willMiss' | 'willGoAgain' | 'won'
>;

function counterChanged({ player, item, amount, extra }: Entry, lookup: ScriptLookup): ScriptEvent {
  const { program, inventory, places } = lookup;
  const { name, for: scope, deck } = program.counters[(item % (1 << SUBJECT_SHIFT)) - inventory.units.length];
  const subject = item >> SUBJECT_SHIFT;
  return {
    ...{ type: 'counterChanged', player: player || null, counter: name, change: amount, value: extra },
    ...((scope === 'place' || scope === 'playerAndPlace') && { place: places.name(subject) }),
    ...(scope === 'card' && {
      card: cardName(
        program.decks.findIndex((it) => it.name === deck),
        subject,
        lookup,
      ),
    }),
  };
}

export function eventOf(entry: Entry, lookup: ScriptLookup): ScriptEvent {
  const { program, places, spaces, ruleset } = lookup;
  const { player, item, amount, extra } = entry;
  const type = entry.type as Type;
  const anyone = player || null;
  switch (type) {
    case 'counterChanged':
      return counterChanged(entry, lookup);
    case 'lastRound':
    case 'gameEnded':
    case 'everyoneLost':
      return { type, player: anyone, rule: program.sources[item] };
    case 'claimed':
      return { type, player, place: places.name(item) };
    case 'released':
      return { type, player: anyone, place: places.name(item) };
    case 'pieceMoved':
      return { type, player: anyone, piece: ruleset.pieces![item].name, to: spaces.name(amount) };
    case 'usedAction':
      return { type, player, action: actionName(item, lookup) };
    case 'accepted':
    case 'declined':
      return { type, player, rule: program.sources[item] };
    case 'chose': {
      const { label, target } = chosenBy(amount, extra, lookup);
      return { type, player, rule: program.sources[item], label, target: target as Thing | null };
    }
    case 'answered':
      return { type, player, counter: program.units[amount], value: entry.hidden ? null : extra, secret: item !== 0 };
    case 'revealedAnswer':
      return { type, player, counter: program.units[item], value: amount };
    case 'drewToKeep':
      return { type, player, deck: cardName(amount, NONE, lookup).deck, count: item, keep: extra };
    case 'drewCard':
    case 'boughtCard':
    case 'usedCard':
    case 'revealedCard':
      return { type, player, ...cardName(amount, item, lookup) };
    case 'receivedCard':
      return { type, player, ...cardName(amount, item, lookup), from: playerOrNull(extra) };
    case 'cardShown':
    case 'cardDiscarded':
      return { type, player: anyone, ...cardName(amount, item, lookup) };
    case 'deckShuffled':
      return { type, player: anyone, deck: program.decks[amount].name };
  }
}

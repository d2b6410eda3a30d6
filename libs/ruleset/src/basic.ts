/* A game that declares no mechanics loads less: a smaller core, and only part of the words, the art and the table. */
import { effectsIn } from './contents';
import type { Ruleset } from './ruleset';
import type { Expression } from './script';

/** The primitives that such a game may use. A new one is not among them, and needs no line here. */
// prettier-ignore
export const basic = {
  triggers: ['turn', 'drive', 'pass', 'stop', 'load', 'delivery', 'place', 'cover', 'monument'],
  effects: [
    'gain', 'pay', 'collectFromEach', 'payToEach', 'driveUpTo', 'goTo', 'placeJam', 'moveRoadWorks', 'clearRoadWorks',
    'drawContract', 'holdAuction', 'missTurns', 'takeAnotherTurn', 'win', 'gainGas', 'gainSpeed', 'loseGas', 'loseSpeed',
    'penalty', 'drawTiles',
  ],
  values: [
    'money', 'load', 'capacity', 'contracts', 'delivered', 'trailers', 'goods', 'payout', 'distance', 'age', 'round', 'seat',
    'players', 'rank', 'steps', 'gas', 'speed', 'hand', 'row', 'value',
  ],
};

const isBasic = (term: Expression = 0): boolean =>
  typeof term === 'object'
    ? 'op' in term && term.args.every(isBasic)
    : typeof term === 'number' || basic.values.includes(term);

export function hasMechanics(ruleset: Ruleset): boolean {
  const { counters, kinds, decks, pieces, actions, prohibitions, modifiers, score, settings, rules, board } = ruleset;
  return (
    [counters, kinds, decks, pieces, actions, prohibitions, modifiers, 'tiles' in board ? board.tiles : []].some(
      (list) => list?.length,
    ) ||
    score !== undefined ||
    settings.teams > 0 ||
    'market' in ruleset ||
    rules.some(({ on, atAny }) => atAny !== undefined || !basic.triggers.includes(on)) ||
    !effectsIn(ruleset).every((effect) =>
      'do' in effect
        ? basic.effects.includes(effect.do) && isBasic(effect.amount)
        : 'if' in effect && isBasic(effect.if),
    )
  );
}

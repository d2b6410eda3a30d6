/* Faults in how counters, kinds, cards, rules and teams fit together. */
import { actionsOf, effectsIn, limits, nodeAt, ownCardsOf, powersOf, type Ruleset } from '@roadbook/ruleset';
import { faultsOf } from '@roadbook/ruleset/bounds';
import { whereIs } from '../report';
import { traitsOf } from '../resolve/context';
import { evaluate } from '../resolve/numbers';
import { countsOf } from '../resolve/settings';
import { nameKey, quote, writeName } from '../text/names';
import { figure, listed } from '../text/prose';
import type { Span } from '../text/source';
import { aimOf, callsIn, nodesIn, rulesCanEnd, type Check } from './check';

/** What the rules' own bounds refuse, at the nearest part of its path that has a place in the text. */
export const pastTheBounds: Check = (game, scope) => {
  for (const { path, message } of faultsOf(game)) {
    const steps = path.split('.');
    const nodes = steps.map((_, i) => nodeAt<object>(game, steps.slice(0, i + 1).join('.')));
    const span =
      path === 'score' ? scope.draft.named.score.get(path) : nodes.map((node) => scope.spanOf(node)).findLast(Boolean);
    scope.report.error(span ?? scope.draft.header, message);
  }
};

/** Reports each of `named` that has the name of an earlier one from another line. */
function refuseTwins(
  named: [name: string, span: Span][],
  fault: (name: string, where: string) => string,
  scope: Parameters<Check>[1],
) {
  const firsts = new Map<string, Span>();
  for (const [name, span] of named) {
    const first = firsts.get(nameKey(name)) ?? span;
    firsts.set(nameKey(name), first);
    if (first !== span) scope.report.error(span, fault(quote(name), whereIs(first, span)));
  }
}

export const twoActionsOfOneName: Check = (game, scope) =>
  refuseTwins(
    actionsOf(game).map((action) => [action.name, scope.spanOf(action)!]),
    (name, where) => `There is already an action called ${name}, ${where}. Give this one another name.`,
    scope,
  );

export const twoKeptCardsOfOneName: Check = (game, scope) =>
  refuseTwins(
    [...('events' in game ? game.events : []), ...ownCardsOf(game)]
      .filter(({ timing }) => timing === 'keep')
      .map((card) => [card.id, scope.spanOf(card)!]),
    (name, where) =>
      `Another deck has a card to keep called ${name}, ${where}, and playing one must say which. Give this one another title.`,
    scope,
  );

const hasRow = (game: Ruleset, deck: string) =>
  game.decks?.find(({ name }) => name === deck)?.shows ?? (deck === 'tiles' && 'market' in game);

export const deckWithoutRow: Check = (game, scope) => {
  for (const effect of effectsIn(game)) {
    const buys = 'do' in effect && effect.do === 'buyCard';
    const deck = buys
      ? effect.deck
      : 'for' in effect && 'zone' in effect.for && effect.for.zone === 'displayed' && effect.for.deck;
    if (!deck) continue;
    const span = scope.spanOf(effect, 'deck')!;
    if (buys && Object.hasOwn(scope.engine.decks, deck)) {
      scope.report.error(span, `The ${deck} are not for sale. Only a deck of your own has cards with a price.`);
    } else if (traitsOf(deck, scope).shows && !hasRow(game, deck)) {
      scope.report.error(
        span,
        `No card of ${writeName(deck)} lies face up. Lay out a row: deck ${writeName(deck)} shows 3 { … }`,
      );
    }
  }
};

export const deckDrawnAnotherWay: Check = (game, scope) => {
  for (const call of callsIn(game)) {
    const form = call.do === 'drawCards' && traitsOf(call.deck!, scope).drawnBy;
    if (form) scope.report.error(scope.spanOf(call)!, `The ${call.deck} are drawn with \`${form}\`.`);
  }
};

export const tooManyNumbersAsked: Check = (game, scope) => {
  for (const call of callsIn(game).filter((call) => call.do.startsWith('ask'))) {
    const [from, to, step] = [call.amount!, call.second!, call.third ?? 1].map((bound) => evaluate(bound));
    if (step !== undefined && step < 1)
      scope.report.error(scope.spanOf(call, 'third')!, 'The step between the numbers must be 1 or more.');
    if (from === undefined || to === undefined || !step || step < 1) continue;
    const numbers = Math.floor((to - from) / step) + 1;
    const fix = `Add a larger step, such as \`by ${Math.ceil((to - from) / (limits.askedNumbers - 1))}\`.`;
    if (to < from) scope.report.error(scope.spanOf(call, 'second')!, 'The smaller number comes first.');
    else if (numbers > limits.askedNumbers) {
      scope.report.error(
        scope.spanOf(call)!,
        `This asks for one of ${figure(numbers)} numbers: the limit is ${limits.askedNumbers}. ${fix}`,
      );
    }
  }
};

export const idleCounter: Check = (game, scope) => {
  if (!game.counters) return;
  const mentions = nodesIn(game).filter(({ unit }) => unit !== undefined);
  for (const counter of game.counters) {
    const own = mentions.filter(({ unit }) => unit === counter.name);
    const name = writeName(counter.name);
    const warn = (message: string) => scope.report.warn(scope.spanOf(counter)!, message);
    if (own.every((node) => 'value' in node)) {
      warn(
        `Nothing changes ${name}, so it stays at ${figure(counter.starts)}. Add an effect such as \`gain 1 ${name}\`, or make it a \`let\`.`,
      );
    } else if (own.every((node) => 'do' in node)) {
      warn(`Nothing reads ${name}, so it makes no difference. Use it in a condition, an amount, a price or the score.`);
    }
  }
};

export const emptyKind: Check = ({ kinds = [] }, scope) => {
  const used = new Set([...scope.kinds.values()].flat());
  for (const kind of kinds.filter(({ name }) => !used.has(name))) {
    const name = writeName(kind.name);
    scope.report.warn(
      scope.spanOf(kind)!,
      `Nothing is of the kind ${name}. List its members after a colon, or give them \`is ${name}\`.`,
    );
  }
};

export const unusedDeck: Check = (game, scope) => {
  const taken = new Set(game.decks && nodesIn(game).flatMap((node) => (node.zone === 'held' ? [] : (node.deck ?? []))));
  for (const deck of game.decks?.filter(({ name }) => !taken.has(name)) ?? []) {
    const name = writeName(deck.name);
    scope.report.warn(
      scope.spanOf(deck)!,
      `Nobody ever gets a card of ${name}. Add an effect such as \`draw 1 from ${name}\`.`,
    );
  }
};

export const conditionNeverHolds: Check = (game, scope) => {
  for (const { actions = [], prohibitions = [], modifiers = [] } of powersOf(game)) {
    for (const power of [...actions, ...prohibitions, ...modifiers]) {
      // A `let` that is 0 is how a variant switches a rule off.
      const span = scope.spanOf(power, 'where')!;
      const isFalse =
        power.where !== undefined &&
        evaluate(power.where) === 0 &&
        !/\p{L}/u.test(span.source.text.slice(span.start, span.end));
      if (isFalse) scope.report.warn(span, 'This condition never holds, so the rule never applies.');
    }
  }
};

export const letThatLooksLikeASetting: Check = (_, { values, primitives, report }) => {
  const settings = [...values.all.values()].filter(
    ({ kind, name }) => kind === 'let' && Object.hasOwn(primitives.settings, name.key),
  );
  for (const { name } of settings) {
    if ([...values.uses].some(([use, entry]) => entry.name === name && use !== name)) continue;
    report.warn(
      name,
      `Nothing uses this \`let\`, and it does not change the setting. For that, write settings { ${name.key}: … }.`,
    );
  }
};

export const nothingEndsTheGame: Check = (game, { draft, report }) => {
  if (game.settings.usual_ending || rulesCanEnd(game)) return;
  const fix = 'Add a rule with `end the game` or `win`.';
  // A round_limit beside it is a length that the designer chose.
  if (draft.named.setting.get('round_limit')?.source === draft.named.setting.get('usual_ending')!.source) return;
  report.warn(
    draft.named.setting.get('usual_ending')!,
    `This game can never end before its round_limit: its usual ending is off. ${fix}`,
  );
};

export const nobodyCanWin: Check = (game, { draft, report }) => {
  if (game.settings.teams !== 1 || callsIn(game).some((call) => call.do === 'win')) return;
  report.error(
    draft.named.setting.get('teams')!,
    'With `teams: 1` only `win` wins, and no rule says it. Add one, like this: rule "Done" on turn end { if … { win } }',
  );
};

export const unevenTeams: Check = ({ settings: { teams, players } }, { draft, report }) => {
  const span = draft.named.setting.get('teams')!;
  const uneven = countsOf(players).filter((count) => teams > 1 && count % teams !== 0);
  if (players.min < teams) {
    report.error(span, `${teams} teams need ${teams} players or more. Raise the lowest number of \`players\`.`);
  } else if (uneven.length > 0) {
    const fault = `With ${listed(uneven.map(String), 'or')} players the ${teams} teams differ in size, and a team's score is its members' sum.`;
    report.warn(span, `${fault} For even teams, write players: ${2 * teams}.`);
  }
};

export const partnerWithoutTeams: Check = (game, scope) => {
  if (game.settings.teams > 0) return;
  for (const effect of effectsIn(game)) {
    const who = aimOf(effect);
    if (typeof who !== 'string' || !who.endsWith('partner')) continue;
    scope.report.warn(
      scope.spanOf(effect)!,
      'This never happens: without teams nobody has a partner. Add settings { teams: 2 }.',
    );
  }
};

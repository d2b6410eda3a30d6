/* Actions, questions and their answers, as text and taken apart. Records store these texts, so they never change. */
import { Answer, Card, Power, Scope, Scripted, SharedKind, Step } from '@roadbook/core/shared';
import { nodeAt, type Answer as AnswerNode } from '@roadbook/ruleset';
import type { Cost } from '@roadbook/ruleset/ir';
import type { Code } from '../codes';
import { NONE, type Address } from '../core';
import { playerOrNull, type ScriptLookup } from './lookup';
import { idOf, readThing } from './things';
import type { Price, Prompt, ScriptChoice } from './types';

type Chosen = Pick<Extract<ScriptChoice, { type: 'choose' }>, 'label' | 'target'>;

export const answerLabel = (step: number, { ruleset, program }: ScriptLookup) =>
  nodeAt<AnswerNode>(ruleset, program.steps[step].path).label;

export function chosenBy(answer: number, which: number, lookup: ScriptLookup): Chosen {
  const type = Answer[answer];
  if (type === 'number') return { label: `${which}`, target: { number: which } };
  if (type === 'turn') return { label: `turned ${which * 90}`, target: { turn: which } };
  if (type === 'label') return { label: answerLabel(which, lookup), target: null };
  const target = readThing(which, lookup);
  if ('deck' in target) return { label: target.card!, target };
  return { label: 'place' in target ? target.place : Object.entries(target)[0].join(' '), target };
}

export const actionName = (action: number, { program }: ScriptLookup) =>
  program.sources[program.actions[action].source];

/** Of a shared kind other than playing a card. */
export function textOf({ kind, detail, item, extra }: Code, lookup: ScriptLookup): string {
  if (SharedKind[kind] === 'use') return `use ${actionName(item, lookup)}`;
  if (SharedKind[kind] === 'decline') return 'decline';
  return Answer[detail] === 'accept' ? 'accept' : `choose ${chosenBy(detail, extra, lookup).label}`;
}

/** What `choose` names depends on the question, so it is looked for among the legal actions. */
export function codeOf(text: string, legal: () => Code[], lookup: ScriptLookup): Code | undefined {
  const code = (kind: (typeof SharedKind)[number], item = 0, extra = 0) => ({
    kind: SharedKind.indexOf(kind),
    detail: 0,
    item,
    extra,
  });
  if (text === 'accept' || text === 'decline') return code(text === 'accept' ? 'pick' : text);
  if (text.startsWith('choose '))
    return legal().find((it) => SharedKind[it.kind] === 'pick' && textOf(it, lookup) === text) ?? code('pick', 0, NONE);
  const action = lookup.program.actions.findIndex((_, i) => `use ${actionName(i, lookup)}` === text);
  return action < 0 ? undefined : code('use', action);
}

function priceOf(
  game: Address,
  costs: Cost[],
  inCore: { price: Address },
  lookup: ScriptLookup,
  card = NONE,
  ofAction = false,
): Price[] {
  const { core, program } = lookup;
  const amounts = core.ints(core.call.amountsOf(game, inCore.price, costs.length, ofAction, card), costs.length);
  return costs.map(({ unit }, i) => ({ amount: amounts[i], unit: program.units[unit] }));
}

/** Of the active player, whether or not they may use it now. */
export const priceOfAction = (game: Address, action: number, lookup: ScriptLookup) =>
  priceOf(
    game,
    lookup.program.actions[action].price,
    lookup.core.struct(Power, lookup.rules.actions, action),
    lookup,
    NONE,
    true,
  );

export function choiceOf(code: Code, game: Address, lookup: ScriptLookup): ScriptChoice {
  const { core, rules, program } = lookup;
  const { kind, detail, item, extra } = code;
  const text = textOf(code, lookup);
  const { question } = core.struct(Scripted, game);
  const priceOfStep = (step: number) =>
    priceOf(game, program.steps[step].price, core.struct(Step, rules.steps, step), lookup);
  if (SharedKind[kind] === 'use')
    return { text, type: 'use', label: actionName(item, lookup), price: priceOfAction(game, item, lookup) };
  if (text === 'decline') return { text, type: text };
  if (text === 'accept') return { text, type: text, price: priceOfStep(question) };
  const price =
    Answer[detail] === 'label'
      ? priceOfStep(extra)
      : program.steps[question]?.effect === 'buyCard'
        ? priceOf(game, program.cards[idOf(extra)].price, core.struct(Card, rules.cards, idOf(extra)), lookup, extra)
        : [];
  return { text, type: 'choose', ...chosenBy(detail, extra, lookup), price };
}

// prettier-ignore
const promptTypes: Record<string, Prompt['type']> = {
  may: 'offer', choose: 'choice', player: 'player', place: 'place', stock: 'card', card: 'card', die: 'die',
  drawCards: 'keep', buyCard: 'buy', ask: 'number', askInSecret: 'number', turnIt: 'turn',
};

export function readPrompt(game: Address, { core, rules, program, places }: ScriptLookup): Prompt | null {
  const step = program.steps[core.struct(Scripted, game).question];
  if (!step) return null;
  const place = core.call.placeAsked(game);
  core.call.listLegal(game);
  return {
    type: step.role ? 'player' : promptTypes[step.effect ?? step.sort ?? step.op],
    source: program.sources[step.source],
    effect: step.path,
    secret: !!core.call.answersAreSecret(),
    by: playerOrNull(core.struct(Scope, game + rules.scopeAt).me),
    place: place === NONE ? null : places.name(place),
  };
}

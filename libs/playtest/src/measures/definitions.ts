import { actionsOf, allEffects, endingEffects, limits, ownCardsOf, powersOf, scoreIsMoney } from '@roadbook/ruleset';
import type { Counter, Effect, OwnCard, Ruleset } from '@roadbook/ruleset';
import { adapterOf } from '../adapters';
import { teamsIn, type Plan } from '../play/plan';
import { wholeWin } from '../play/tally';
import { groups, type Definition } from './definition';

export type CourseMeasure =
  'rounds' | 'margin' | 'lead_changes' | 'won' | 'score' | 'hit_limit' | 'ties' | 'leader_won';

/** These mean nothing where all play together, or one alone. */
const ofRivalry = ['margin', 'lead_changes', 'ties', 'leader_won'];

/** The figures that every game gives. */
export function courseOf(ruleset: Ruleset): Record<CourseMeasure, Definition> {
  const score = scoreIsMoney(ruleset) ? 'money' : 'points';
  const of = (name: CourseMeasure, unit: Definition['unit']): Definition => ({
    name,
    label: name,
    group: 'course',
    unit,
  });
  return {
    rounds: of('rounds', 'rounds'),
    margin: of('margin', ruleset.engine === 'race' ? 'rows' : score),
    lead_changes: of('lead_changes', 'count'),
    won: of('won', 'share'),
    score: { ...of('score', score), signed: true, ...(ruleset.settings.teams === 1 && { label: 'jointScore' }) },
    hit_limit: of('hit_limit', 'share'),
    ties: of('ties', 'share'),
    leader_won: of('leader_won', 'share'),
  };
}

function winsOf(plan: Plan): Definition[] {
  const label = plan.ruleset.settings.teams ? 'team' : 'seat';
  return Array.from({ length: teamsIn(plan) }, (_, i) => ({
    ...{ name: `${label}_${i + 1}`, sum: `seat_${i + 1}`, subject: `${i + 1}`, parts: wholeWin },
    group: 'wins',
    label,
    unit: 'share',
  }));
}

/** The names of the rules, actions and cards with an effect of some sort. */
function namesWith(ruleset: Ruleset, holds: (effect: Effect) => boolean): string[] {
  const cards = [...('events' in ruleset ? ruleset.events : []), ...ownCardsOf(ruleset)];
  const rules = powersOf(ruleset).flatMap(({ rules = [] }) => rules);
  return [...rules, ...actionsOf(ruleset), ...cards.map(({ title, effects }) => ({ name: title, effects }))]
    .filter(({ effects }) => allEffects(effects).some(holds))
    .map(({ name }) => name);
}

function endingsOf({ ruleset }: Plan): Definition[] {
  const enders = namesWith(ruleset, (effect) => 'do' in effect && endingEffects.includes(effect.do));
  const share = { group: 'endings', unit: 'share' } as const;
  const usual: Definition = { name: 'usual_ending', label: 'usualEnding', ...share };
  return [
    ...(enders.length && ruleset.settings.usual_ending ? [usual] : []),
    ...enders.map((subject): Definition => ({ name: `endings.${subject}`, label: 'ending', subject, ...share })),
  ];
}

const usesOf = ({ ruleset }: Plan): Definition[] => [
  ...actionsOf(ruleset).map(({ name: subject }): Definition => {
    return { name: `actions.${subject}`, group: 'actions', label: 'action', subject, unit: 'count' };
  }),
  ...namesWith(ruleset, (effect) => 'may' in effect).map((subject): Definition => {
    const name = `offers.${subject}`;
    return { name, group: 'actions', label: 'offer', subject, unit: 'share', per: `${name}/made` };
  }),
];

/** Whether its changes tell what it holds: a reset is not logged, and a place or card has a cell of its own. */
export const isFollowed = (counter: Counter) => !counter.resets && ['player', 'table'].includes(counter.for);

const countersOf = ({ ruleset, bots }: Plan) =>
  (ruleset.counters ?? []).flatMap((counter) => {
    const parts = counter.for === 'player' ? bots.length : 1;
    const of = (
      label: 'mean' | 'end' | 'gained' | 'spent' | 'short' | 'full',
      more: Partial<Definition>,
    ): Definition => ({
      ...{ name: `counters.${counter.name}.${label}`, subject: counter.name, ...more },
      group: 'counters',
      unit: more.unit ?? 'count',
      label,
    });
    const signed = counter.min < 0;
    return [
      ...(isFollowed(counter) ? [of('mean', { per: 'turns', signed }), of('end', { parts, signed })] : []),
      ...[of('gained', { parts }), of('spent', { parts }), of('short', { unit: 'share' })],
      ...(counter.max < limits.amount ? [of('full', { unit: 'share' })] : []),
    ];
  });

/** It works by being held, and so is never played. */
export const worksHeld = ({ timing }: OwnCard) => timing === 'stays' || timing === 'secret';

const powerCardsOf = ({ ruleset }: Plan) =>
  ownCardsOf(ruleset)
    .filter(worksHeld)
    .map(({ id: subject }): Definition => {
      const name = `powers.${subject}`;
      return {
        name,
        group: 'powers',
        label: 'power',
        subject,
        unit: 'share',
        per: `${name}/held`,
        parts: wholeWin,
        ifAny: true,
      };
    });

/** Every figure that games by this plan can give. */
export function definitionsOf(plan: Plan): Definition[] {
  const hasRivals = teamsIn(plan) > 1;
  const all: Definition[] = [
    ...Object.values(courseOf(plan.ruleset)).filter(({ name }) => hasRivals || !ofRivalry.includes(name)),
    ...(hasRivals ? winsOf(plan) : []),
    ...endingsOf(plan),
    { name: 'minutes', group: 'players', label: 'minutes', unit: 'minutes', sum: 'seconds', parts: 60 },
    ...adapterOf(plan.ruleset).measures(plan.ruleset, plan.bots.length),
    ...usesOf(plan),
    ...countersOf(plan),
    ...powerCardsOf(plan),
  ];
  const distinct = [...new Map(all.map((definition) => [definition.name, definition])).values()];
  return groups.flatMap((group) => distinct.filter((definition) => definition.group === group));
}

import type { HabitFigures } from '../strategies/figures';
import { signed, type Formatter } from './formatter';
import type { Finding } from './finding';
import type { Report } from './report';

const matters = {
  /** What a habit must gain, and what one that is always right may lose, in points of a share. */
  habit: 0.03,
  /** The part of a player's wins that goes with a dominant option. */
  dominant: 0.5,
  /** The part of an ordinary player's wins that random play gets where luck decides. */
  luck: 0.75,
};

/** One weakness of ordinary play often shows in several habits. */
const mostExploits = 3;

export function* strategyFindings({ strategies, teams }: Report, formatter: Formatter): Generator<Finding> {
  if (!strategies) return;
  const { usual, options, skill } = strategies;
  const { words, figure, units } = formatter;
  const say = words.strategies;
  const shareWith = ({ effect }: HabitFigures) => figure(Math.max(0, Math.min(1, usual + effect.value)));
  const evidenceOf = ({ effect }: HabitFigures) => ({
    estimate: effect,
    evidence: words.changes.by(figure(effect, signed(units.share)), formatter.range(effect, signed(units.share))),
  });

  const dominant = options.flatMap(({ option, always, never }) => {
    // Where ordinary play overlooks the option, it is the habit of taking it that shows its worth.
    const gain = always.effect.real ? Math.max(0, always.effect.value) : 0;
    const least = Math.max(matters.habit, matters.dominant * (usual + gain));
    const isDecisive = (never.effect.real || gain > 0) && gain - never.effect.value > least;
    const isRight = always.effect.value > -matters.habit && always.effect.low > -least;
    return option.type !== 'move' && isDecisive && isRight
      ? { option, never, gain, shown: never.effect.real ? never : always }
      : [];
  });
  for (const { option, never, gain, shown } of dominant) {
    const text = say.dominant(formatter.optionName(option), shareWith(never), figure(Math.min(1, usual + gain)));
    const measure = { action: `actions.${option.name}`, offer: `offers.${option.name}` }[option.type as 'action'];
    yield { kind: 'dominant', tone: 'flaw', subject: option.name, measure, text, ...evidenceOf(shown) };
  }

  const exploits = options
    .flatMap(({ option, always, never }) =>
      [always, never].map((habit) => ({ option, habit, always: habit === always })),
    )
    .filter(({ habit: { effect } }) => effect.real && effect.value >= matters.habit)
    .sort((a, b) => b.habit.effect.value - a.habit.effect.value);
  for (const { option, habit, always } of exploits.slice(0, mostExploits)) {
    yield {
      ...{ kind: 'exploit', subject: option.name, game: habit.game, habit: { option: option.id, always } },
      tone: 'flaw',
      text: say.exploit(formatter.habitName(option, always), shareWith(habit), figure(usual)),
      ...evidenceOf(habit),
    };
  }
  const reach = Math.max(0, ...options.flatMap(({ always, never }) => [always.effect.high, never.effect.high]));
  if (!exploits.length && Number.isFinite(reach)) {
    yield {
      kind: 'no_exploit',
      tone: 'good',
      text: say.none,
      evidence: say.within(formatter.number(Math.ceil(reach * 100))),
    };
  }

  const isLuck = usual > 0 && skill.random.low > matters.luck * usual;
  const text = say[teams.length > 1 ? 'skill' : 'skillTogether'](
    figure(skill.random),
    figure(usual),
    figure(skill.search),
  );
  yield {
    kind: 'skill',
    tone: isLuck ? 'flaw' : 'note',
    text: isLuck ? `${say.luck} ${text}` : text,
    evidence: '',
    estimate: skill.random,
  };
}

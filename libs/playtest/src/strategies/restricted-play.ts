/* Restricted play: the same seeds again, with one player barred from an option or bound to take it. */
import type { Bot, Option } from '@roadbook/runtime';
import { teamsIn, type Plan } from '../play/plan';
import type { Pool } from '../play/pool';
import type { Sums } from '../play/sums';

/** A game with more has its first ones tried. */
const mostOptions = 40;

/** What is kept of the games of a plan: how the player who differs fared. */
export interface Outcome {
  games: number;
  sums: Sums;
}

export interface RestrictedPlay {
  options: { option: Option; always: Outcome; never: Outcome }[];
  untried: Option[];
  skill: Record<'random' | 'search', Outcome>;
}

const order: Option['type'][] = ['move', 'action', 'offer', 'answer', 'card'];

/** `search` is far slower than the others, even with little thought. */
const searching = { thought: 0.05, part: 1 / 5, most: 400 };

/** Where all play together, all are that bot. */
function planWith(bot: Bot, plan: Plan): Plan {
  const bots = teamsIn(plan) > 1 ? plan.bots.with(0, bot) : plan.bots.map(() => bot);
  if (bot !== 'search') return { ...plan, bots };
  return {
    ...plan,
    bots,
    thought: searching.thought,
    games: Math.min(searching.most, Math.ceil(plan.games * searching.part)),
  };
}

export const restrictedGames = (plan: Plan, options: Option[]) =>
  (2 * Math.min(options.length, mostOptions) + 1) * plan.games + planWith('search', plan).games;

export async function playRestricted(plan: Plan, all: Option[], pool: Pool): Promise<RestrictedPlay> {
  const outcomeOf = async (plan: Plan): Promise<Outcome> => {
    const { sums } = await pool.play(plan);
    return { games: plan.games, sums: new Map([...sums].filter(([name]) => name === 'first_bot')) };
  };
  const skill = {
    search: await outcomeOf(planWith('search', plan)),
    random: await outcomeOf(planWith('random', plan)),
  };
  const sorted = all.toSorted((a, b) => order.indexOf(a.type) - order.indexOf(b.type));
  const options: RestrictedPlay['options'] = [];
  for (const option of sorted.slice(0, mostOptions)) {
    const keeping = (always: boolean) => outcomeOf({ ...plan, habit: { option: option.id, always } });
    options.push({ option, always: await keeping(true), never: await keeping(false) });
  }
  return { options, untried: sorted.slice(mostOptions), skill };
}

import type { Tip } from '../table/game-table';
import type { Desk } from './desk';

/** What the deciding player can do now. */
export function taskOf(desk: Desk): string {
  const { view, draft } = desk;
  const { tasks } = desk.words;
  switch (view.decision) {
    case 'turn': {
      if (draft.steps) return tasks.pickStop;
      if (draft.die !== undefined) return tasks.pickNumber(view.dice[draft.die]);
      const freight = desk.may('unload').length ? tasks.unload : desk.may('load').length ? tasks.load : '';
      return `${freight} ${desk.may('drive').length ? tasks.pickDie : view.driven ? tasks.driven : tasks.stuck}`.trim();
    }
    case 'freeDrive':
      return tasks.freeDrive(view.range);
    case 'bid':
      return tasks.bid(view.auction!.contract);
    case 'over':
      return '';
    default:
      return tasks[view.decision];
  }
}

export function tipsOf(desk: Desk): Tip[] {
  const { view, draft, words, ruleset } = desk;
  const fits: Record<keyof typeof words.tips, unknown> = {
    goal: view.decision === 'start',
    stops: draft.steps,
    load: desk.may('load').length,
    trailer: draft.window === 'buy',
    roadWorks: view.decision === 'roadWorks',
    display: view.decision === 'display' && ruleset.settings.auctions,
    bid: view.decision === 'bid',
  };
  return Object.entries(words.tips).flatMap(([id, text]) => (fits[id as keyof typeof fits] ? [{ id, text }] : []));
}

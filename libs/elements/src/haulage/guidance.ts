import type { Tip } from '../table/game-table';
import type { TableModel } from './model';

/** What the deciding player can do now. */
export function taskOf(model: TableModel): string {
  const { view, draft } = model;
  const { tasks } = model.words;
  switch (view.decision) {
    case 'turn': {
      if (draft.steps) return tasks.pickStop;
      if (draft.die !== undefined) return tasks.pickNumber(view.dice[draft.die]);
      const freight = model.may('unload').length ? tasks.unload : model.may('load').length ? tasks.load : '';
      return `${freight} ${model.may('drive').length ? tasks.pickDie : view.driven ? tasks.driven : tasks.stuck}`.trim();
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

export function tipsOf(model: TableModel): Tip[] {
  const { view, draft, words, ruleset } = model;
  const fits: Record<keyof typeof words.tips, unknown> = {
    goal: view.decision === 'start',
    stops: draft.steps,
    load: model.may('load').length,
    trailer: draft.window === 'buy',
    roadWorks: view.decision === 'roadWorks',
    display: view.decision === 'display' && ruleset.settings.auctions,
    bid: view.decision === 'bid',
  };
  return Object.entries(words.tips).flatMap(([id, text]) => (fits[id as keyof typeof fits] ? [{ id, text }] : []));
}

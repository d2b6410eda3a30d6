import type { Tip } from '../table/game-table';
import type { TableModel } from './model';

export type Step = 'unload' | 'load' | 'pickStop' | 'pickNumber' | 'pickDie' | 'auction' | 'end';

/** What comes next in a turn, freight aside. */
function nextStep(model: TableModel): Exclude<Step, 'unload' | 'load'> {
  const { draft } = model;
  if (draft.steps) return 'pickStop';
  if (draft.die !== undefined) return 'pickNumber';
  return model.may('drive').length ? 'pickDie' : model.may('auction').length ? 'auction' : 'end';
}

/** Freight comes first, until the player takes up a die. */
function freightStep(model: TableModel): 'unload' | 'load' | undefined {
  const { die, automatic } = model.draft;
  if (die !== undefined && !automatic) return undefined;
  return (['unload', 'load'] as const).find((type) => model.may(type).length);
}

/** What the prompt asks for first, and so what gets the focus. */
export const askedFor = (model: TableModel): Step => freightStep(model) ?? nextStep(model);

function taskInTurn(model: TableModel): string {
  const { view, draft } = model;
  const { tasks } = model.words;
  const step = nextStep(model);
  switch (step) {
    case 'pickStop':
    case 'pickDie':
      return tasks[step];
    case 'pickNumber':
      return tasks.pickNumber(view.dice[draft.die!]);
    case 'auction':
      return model.may('discard').length ? tasks.display : tasks.heldAuction;
    case 'end':
      return view.driven ? tasks.driven : tasks.stuck;
  }
}

/** What the deciding player can do now. */
export function taskOf(model: TableModel): string {
  const { view } = model;
  const { tasks } = model.words;
  switch (view.decision) {
    case 'turn': {
      const freight = freightStep(model);
      return freight ? `${tasks[freight]} ${taskInTurn(model)}` : taskInTurn(model);
    }
    case 'freeDrive':
      return tasks.freeDrive(view.range);
    case 'bid':
      return tasks.bid(view.auction!.contract);
    case 'start':
    case 'roadWorks':
    case 'jam':
    case 'display':
    case 'heldAuction':
      return tasks[view.decision];
    case 'question':
    case 'over':
      return '';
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
    display: view.auctionOwed && ruleset.settings.auctions,
    bid: view.decision === 'bid',
  };
  return Object.entries(words.tips).flatMap(([id, text]) => (fits[id as keyof typeof fits] ? [{ id, text }] : []));
}

import type { Tip } from '../table/game-table';
import type { TableModel } from './model';
import { edge } from './flick';
import { covers, targetsOf } from './targets';

const goesBack = ({ held, tileOf, settings }: TableModel) =>
  tileOf(held!.tile).kind === 'start_finish' && !settings.early_finish;

/** What the deciding player can do now. */
export function task(model: TableModel): string {
  const { tasks } = model.words;
  const { decision, amount } = model.view;
  const extra = model.racer.hand.length - model.settings.hand_limit;
  const canLay = model.all('place').length > 0;
  switch (decision) {
    case 'flick':
      return tasks.flick(edge);
    case 'lift':
      return `${model.view.deck ? tasks.onlyFinishes : tasks.deckEmpty} ${tasks.lift(amount)}`;
    case 'score':
    case 'penalty':
      return tasks[decision](amount);
    case 'place':
    case 'plan':
    case 'discard':
      if (model.held && targetsOf(model).length) return goesBack(model) ? tasks.heldFinish : tasks.held;
      // A rule may have raised the limit.
      if (extra > 0 && !model.all('done').length) return canLay ? tasks.tooMany(extra) : tasks.shed(extra);
      return canLay ? tasks.place : tasks.tidy;
    case 'drive':
      return model.all('drive').length ? tasks.drive : tasks.stuck;
    case 'freeDrive':
    case 'market':
    case 'question':
    case 'over':
      return '';
    case 'start':
    case 'turn':
    case 'template':
    case 'offer':
    case 'fill':
      return tasks[decision];
  }
}

export function tips(model: TableModel): Tip[] {
  const { view, held, racer, course, settings } = model;
  if (!model.choices.length) return [];
  const { tips, keys } = model.words;
  const lit = targetsOf(model).map(({ choice }) => choice);
  const homeStretch = (racer.car?.row ?? 0) > course.rows / 2;
  const fitting: Record<string, string | false | undefined> = {
    flick: view.decision === 'flick' && tips.flick,
    goal: view.decision === 'turn' && tips.goal,
    finish:
      ((held && model.tileOf(held.tile).kind === 'start_finish') || (homeStretch && view.decision === 'turn')) &&
      (settings.early_finish ? tips.finish : `${tips.finish} ${tips.sameTurn}`),
    bestScore: homeStretch && view.decision === 'turn' && settings.winner === 'best_score' && tips.bestScore,
    cover: lit.some(covers) && tips.cover,
    ahead: lit.some((it) => it.type === 'place' && it.measuredFrom) && tips.ahead(settings.look_ahead),
    keys: held && model.heldByKey && keys,
    place: view.decision === 'place' && !held && !view.placed && tips.place,
    plan: model.all('plan').length > 0 && model.all('place').every(covers) && tips.plan,
    score: view.decision === 'score' && tips.score(settings.gravel_cost, settings.paved_cost, settings.highway_cost),
    drive: model.all('drive').length > 0 && tips.drive,
    offer: view.decision === 'offer' && tips.offer,
  };
  return Object.entries(fitting).flatMap(([id, text]) => (text ? [{ id, text }] : []));
}

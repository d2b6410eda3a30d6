import type { Tip } from '../table/game-table';
import type { Desk } from './desk';
import { edge } from './flick';
import { covers, targetsOf } from './targets';

/** What the deciding player can do now. */
export function task(desk: Desk): string {
  const { tasks } = desk.words;
  const { decision, amount } = desk.view;
  const extra = desk.racer.hand.length - desk.settings.hand_limit;
  const canLay = desk.all('place').length > 0;
  switch (decision) {
    case 'flick':
      return tasks.flick(edge);
    case 'lift':
    case 'score':
    case 'penalty':
      return tasks[decision](amount);
    case 'place':
    case 'plan':
    case 'discard':
      if (desk.held && targetsOf(desk).length) return tasks.held;
      if (extra > 0) return canLay ? tasks.tooMany(extra) : tasks.shed(extra);
      return canLay ? tasks.place : tasks.tidy;
    case 'drive':
      return desk.all('drive').length ? tasks.drive : tasks.stuck;
    case 'over':
      return '';
    default:
      return tasks[decision];
  }
}

export function tips(desk: Desk): Tip[] {
  const { view, held, racer, course, settings } = desk;
  if (!desk.choices.length) return [];
  const { tips, keys } = desk.words;
  const lit = targetsOf(desk).map(({ choice }) => choice);
  const homeStretch = (racer.car?.row ?? 0) > course.rows / 2;
  const fitting: Record<string, string | false | undefined> = {
    flick: view.decision === 'flick' && tips.flick,
    goal: view.decision === 'turn' && tips.goal,
    finish:
      ((held && desk.tileOf(held.tile).kind === 'start_finish') || (homeStretch && view.decision === 'turn')) &&
      tips.finish,
    bestScore: homeStretch && view.decision === 'turn' && settings.winner === 'best_score' && tips.bestScore,
    cover: lit.some(covers) && tips.cover,
    ahead: lit.some((it) => it.type === 'place' && it.measuredFrom) && tips.ahead(settings.look_ahead),
    keys: held && desk.frame.root.activeElement?.matches('.tile:focus-visible') && keys,
    place: view.decision === 'place' && !held && !view.placed && tips.place,
    plan: desk.all('plan').length > 0 && desk.all('place').every(covers) && tips.plan,
    score: view.decision === 'score' && tips.score,
    drive: desk.all('drive').length > 0 && tips.drive,
    offer: view.decision === 'offer' && tips.offer,
  };
  return Object.entries(fitting).flatMap(([id, text]) => (text ? [{ id, text }] : []));
}

/*
 * Constrained Bayesian optimisation. The next games go to the values that are likeliest to meet every wish and, once some
 * surely do, to those with the greatest expected gain in nearness to the designer's own.
 */
import type { Model, Outlook, Trial } from './model';
import type { Point, Space } from './space';

/** Values are taken to work from this chance on. */
const sure = Math.log(0.93);
/** Below this chance, or this expected gain, more games are not worth playing. */
const hopeless = Math.log(0.001);
const leastGain = Math.log(0.006);

export interface Advice {
  /** The best answer so far, and whether it has a fair chance of working. */
  answer: Point;
  promising: boolean;
  /** What to try next, and whether that is worth it. */
  next: Point;
  worthwhile: boolean;
}

const best = <Item>(items: Item[], worth: (item: Item) => number) =>
  items.reduce((leader, item) => (worth(item) > worth(leader) ? item : leader));

/** `allowed` is false for values that make no game. */
export function advise(
  trials: Trial[],
  model: Model,
  space: Space,
  generation: number,
  allowed: (point: Point) => boolean,
): Advice {
  const outlookAt = model.fit(trials, generation);
  const costOf = ({ point }: Outlook) => space.costOf(point);
  const nearestSure = (outlooks: Outlook[]) =>
    outlooks.filter(({ logChance }) => logChance >= sure).sort((a, b) => costOf(a) - costOf(b))[0] as
      Outlook | undefined;

  const tried = trials.map(({ point }) => outlookAt(point));
  const likeliest = tried.toSorted((a, b) => b.logChance - a.logChance).slice(0, 2);
  const promising = [nearestSure(tried) ?? [], likeliest].flat().map(({ point }) => point);
  const all = [...tried, ...space.candidates(promising).filter(allowed).map(outlookAt)];

  const found = nearestSure(all);
  if (found) {
    const gain = (outlook: Outlook) => outlook.logChance + Math.log(Math.max(0, costOf(found) - costOf(outlook)));
    const next = best(all, gain);
    return { answer: found.point, promising: true, next: next.point, worthwhile: gain(next) > leastGain };
  }
  // Of values with much the same chance, the nearer is better.
  const next = best(all, (outlook) => outlook.logChance - costOf(outlook) / 2);
  const isLikely = next.logChance > Math.log(0.3);
  const answer = isLikely ? next : best(tried, (outlook) => -outlook.miss - costOf(outlook) / 100);
  return { answer: answer.point, promising: isLikely, next: next.point, worthwhile: next.logChance > hopeless };
}

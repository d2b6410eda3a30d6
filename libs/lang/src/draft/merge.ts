/* Lays a game and its variants over each other. Named statements go first, since a count of copies may use a `let`. */
import { limits } from '@roadbook/ruleset';
import { whereIs, type Report } from '../report';
import { isCard, type Block, type Named, type Part, type Statement } from '../syntax/tree';
import { figure } from '../text/prose';
import { textOf } from '../text/source';
import type { Draft, GivenSetting } from './draft';
import type { Placed } from './placement';
import { removeFrom } from './removal';

const mapOf = (node: Named, draft: Draft) => draft.named[node.kind] as Map<string, Named>;

const isBareKind = (node: Named | GivenSetting) => node.kind === 'kind' && !node.members.length;

export function mergeNamed({ blocks, lines }: Placed, draft: Draft, report: Report): void {
  for (const { name, replace, remove } of blocks) {
    if ((replace || remove) && name.key === 'settings') draft.named.setting.clear();
    if ((replace || remove) && name.key === draft.engine.formulaDeck) draft.named.formula.clear();
  }
  const nodes = lines.map(({ node }) => node).filter(draft.isNamed);
  for (const node of nodes) if (node.remove) removeNamed(node, draft, report);

  const given = new Map<string, Named | GivenSetting>();
  for (const node of nodes.filter(({ remove }) => !remove)) {
    const first = given.get(`${node.kind} ${node.name.key}`);
    // An imported table declares its kinds bare, and the game may have declared them too.
    if (first && isBareKind(node)) continue;
    if (first && !isBareKind(first))
      report.error(node.name, `${textOf(first)} is already given ${whereIs(first, node)}. Keep one of the two.`);
    else given.set(`${node.kind} ${node.name.key}`, node.kind === 'setting' ? { ...node } : node);
  }
  for (const node of given.values()) mapOf(node, draft).set(node.name.key, node);
  const players = draft.named.setting.get('players');
  for (const node of given.values()) if (node.kind === 'setting') Object.assign(node, { players });
}

function removeNamed(removal: Named, draft: Draft, report: Report): void {
  const map = mapOf(removal, draft);
  const node = map.get(removal.name.key);
  if (node) {
    draft.removed.set(node, removal);
    map.delete(removal.name.key);
    return;
  }
  const meant = map.get(report.nearest(removal.name.key, map.keys()) ?? '');
  const advice = meant ? ` Did you mean ${textOf(meant)}?` : '';
  report.error(removal, `There is no ${textOf(removal)} to remove.${advice}`, meant && textOf(meant));
}

/** `countOf` gives the copies that a line asks for, if it has a count. */
export function mergeParts(
  { blocks, lines }: Placed,
  countOf: (node: Statement) => number | undefined,
  draft: Draft,
  report: Report,
): void {
  const { parts, ownDecks } = draft;
  const own = blocks.filter(({ name }) => name.key !== 'settings');
  for (const block of own) if (block.replace || block.remove) clear(block, draft, report);
  for (const { name, shows } of own.filter(({ remove }) => !remove)) {
    if (!parts.has(name.key)) ownDecks.set(name.key, name);
    if (!parts.has(name.key)) parts.set(name.key, []);
    if (shows) draft.shows.set(name.key, shows);
  }

  const changes = lines.flatMap(({ node, part }) =>
    draft.isNamed(node) ? [] : { node: node as Part, part, copies: countOf(node) },
  );
  const removals = changes.filter(({ node }) => node.remove);
  for (const part of new Set(removals.map(({ part }) => part))) {
    const entries = (part ? [part] : [...ownDecks.keys()]).flatMap((key) => parts.get(key) ?? []);
    removeFrom(
      entries,
      removals.filter((removal) => removal.part === part),
      draft.removed,
      report,
    );
  }
  for (const [part, entries] of parts)
    parts.set(
      part,
      entries.filter(({ copies }) => copies > 0),
    );
  for (const { node, part, copies = 1 } of changes)
    if (!node.remove && copies > 0) parts.get(part!)!.push({ node, copies });

  let cards = 0;
  for (const { node, copies } of [...parts.values()].flat()) {
    if (!isCard(node) || (cards += copies) <= limits.cards) continue;
    report.stop(node.count ?? node, `There are too many cards: the limit is ${figure(limits.cards)}.`);
  }
}

function clear(block: Block, { parts, ownDecks, shows, removed }: Draft, report: Report): void {
  const part = block.name.key;
  if (!parts.has(part)) {
    const meant = report.nearest(part, ownDecks.keys());
    const fault = `There is no deck ${block.name.text} to ${block.remove ? 'remove' : 'replace'}.`;
    return report.error(block.name, `${fault}${meant ? ` Did you mean ${meant}?` : ''}`, meant);
  }
  for (const { node } of parts.get(part)!) removed.set(node, block);
  parts.set(part, []);
  shows.delete(part);
  if (!block.remove || !ownDecks.delete(part)) return;
  parts.delete(part);
  removed.set(block, block);
}

/* Where a line may stand. The parser reads any statement anywhere, since this can say far better where it belongs. */
import { ownDeck } from '../dialect';
import type { Report } from '../report';
import { blockKinds, examples, isCard, topWords, type Block, type Statement } from '../syntax/tree';
import { capital, listed, withArticle } from '../text/prose';
import { textOf } from '../text/source';
import type { Draft } from './draft';
import type { Layer } from './layers';

/** A layer's usable lines, out of their blocks. */
export interface Placed {
  blocks: Block[];
  /** `part` is the board or deck that a line changes. An own card that is removed outside any block has none. */
  lines: { node: Statement; part?: string }[];
}

const builtInBlocks = ['settings', ...Object.values(blockKinds).flatMap(Object.keys)];

export function placeLines({ header, statements, incomplete }: Layer, draft: Draft, report: Report): Placed {
  const { engine } = draft;
  const placed: Placed = { blocks: [], lines: [] };
  const damageAll = () => [...draft.parts.keys()].forEach((part) => draft.damaged.add(part));
  draft.header = header;
  draft.incomplete ||= !!incomplete;
  if (incomplete) damageAll();

  /** A line that merely stands in the wrong block is reported, and used all the same. */
  const place = (node: Statement, block?: string): void => {
    const what = capital(withArticle(node.kind));
    refuseCount(node, report);
    if (node.remove && header.kind === 'game') {
      return report.error(node, 'Only a variant can remove something, from its base. Here, just delete the line.');
    }
    if (node.kind === 'include' && !block) return report.error(node, `Write an include like this: ${examples.include}`);
    if (node.kind === 'block' || topWords.includes(node.kind)) {
      if (block)
        report.error(node, `${what} cannot stand inside another block. Move it out, or close the block before it.`);
      if (node.kind === 'block') damageAll();
      if (draft.isNamed(node)) placed.lines.push({ node });
      return;
    }
    if (node.kind === 'card') {
      if (block ? !builtInBlocks.includes(block) : node.remove) return void placed.lines.push({ node, part: block });
      return report.error(node, `${what} belongs inside a deck of your own, such as deck gear { … }.`);
    }
    const part = homeOf(node, block, draft);
    if (!part) return report.error(node, `${what} has no place in a game that plays ${engine.name}.`);
    if (part !== block && !(node.remove && !block)) {
      report.error(node, `${what} belongs inside ${/board|settings/.test(part) ? part : `deck ${part}`} { … }.`);
    }
    placed.lines.push({ node, part });
  };

  for (const statement of statements) {
    const block = statement.kind === 'block' ? usable(statement, draft, report) : place(statement);
    if (!block) continue;
    const part = block.name.key;
    refuseCount(block, report);
    if (block.shows && !(builtInBlocks.includes(part) ? engine.decks[part] : ownDeck)?.shows) {
      report.error(
        block.shows,
        `The ${part} lie in no row of their own. Only a race's tiles and your own decks take \`shows\`.`,
      );
    }
    placed.blocks.push(block);
    draft.blocks.set(part, block);
    if (block.broken) draft.damaged.add(part);
    for (const node of block.statements) place(node, part);
  }
  return placed;
}

function homeOf(node: Statement, block: string | undefined, { engine }: Draft): string | undefined {
  if (node.kind === 'setting') return 'settings';
  if (node.kind === 'formula') return engine.formulaDeck;
  const homes = Object.keys(engine.blocks).filter((part) => engine.blocks[part].some((kind) => kind === node.kind));
  if (homes.length < 2 || !isCard(node)) return homes[0];
  // A tile with a position lies on the board.
  return node.parts.has('at') || (node.remove && block === 'board') ? 'board' : homes.at(-1);
}

/** The block under the name that was meant, unless that is anyone's guess. */
function usable(block: Block, { engine, blocks }: Draft, report: Report): Block | undefined {
  const { key, text } = block.name;
  const decks = Object.keys(engine.blocks).filter((name) => name !== 'board');
  if (!block.deck || decks.includes(key)) return block;
  const holdsOwn = block.statements.some(({ kind }) => kind === 'card');
  const meant = holdsOwn ? undefined : report.nearest(key, decks);
  const isOwn = holdsOwn || blocks.has(key) || (!meant && block.statements.length === 0);
  if (isOwn && !builtInBlocks.includes(key)) return block;
  if (holdsOwn)
    return report.error(block.name, `${text} is the name of a built-in block. Give your deck another name.`);
  const advice = meant
    ? `Did you mean ${meant}?`
    : `It has ${listed(decks)}, and a deck of your own holds lines like ${examples.card}`;
  report.error(block.name, `A ${engine.name} game has no deck called ${text}. ${advice}`, meant);
  return meant ? { ...block, name: { ...block.name, key: meant } } : undefined;
}

function refuseCount(line: Statement, report: Report): void {
  if (!line.count || isCard(line) || (line.remove && line.kind === 'road')) return;
  report.error(line.count, `Only cards and tiles come in copies. Remove the ${textOf(line.count)}x.`);
}

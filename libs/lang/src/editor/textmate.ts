/* The grammar in editors/vscode is made from this. `npx vitest run -u grammar` writes it again. */
import { primitives } from '@roadbook/ruleset';
import { singular } from '../text/forms';
import { ownWords } from './own-words';

const quoted = String.raw`"(?:\\.|[^"\\])*"`;
const name = String.raw`(${quoted}|[\p{L}_][\p{L}\p{M}\p{N}_]*)`;

const scope = (name: string) => ({ name: `${name}.roadbook` });
const [keyword, operator] = [scope('keyword.other'), scope('keyword.operator')];
const named = { patterns: [{ include: '#string' }, { match: '.+', ...scope('entity.name.type') }] };
const captures = (...parts: object[]) => Object.fromEntries(parts.map((part, i) => [i + 1, part]));

export function textMateGrammar(): object {
  const { control, statements, effects, constants } = ownWords();
  const modifiable = Object.values(primitives).flatMap(({ modifiable }) => Object.keys(modifiable));
  const anyOf = (words: string[]) => String.raw`(?i)\b(${[...new Set(words)].sort().join('|')})\b`;
  return {
    name: 'Roadbook',
    scopeName: 'source.roadbook',
    fileTypes: ['rules'],
    patterns: [
      { match: '#.*', ...scope('comment.line.number-sign') },
      {
        comment: 'No word is reserved, so names are told by where they stand.',
        match: String.raw`(?i)(?:^|(?<=[{;]))\s*((?:remove\s+)?(?:city|junction|piece|go\s+to))\s+${name}`,
        captures: captures(keyword, named),
      },
      {
        match: String.raw`(?i)\b(road|contract)\s+(?:(${quoted})\s+)?${name}\s*(->|→|[-–])\s*${name}`,
        captures: captures(keyword, named, named, operator, named),
      },
      {
        match: String.raw`(?i)\b(kind)\s+${name}`,
        captures: captures(keyword, scope('variable.other')),
      },
      { include: '#string' },
      { match: String.raw`(?i)(?<=\bto )(${modifiable.join('|')})\b`, ...scope('support.type.property-name') },
      { match: String.raw`(?i)\b(?!(?:pays|bids|score)\b)[a-z_]+(?=\s*:)`, ...scope('support.type.property-name') },
      { match: String.raw`(?i)(?<![\p{L}_])\d[\d_]*(?:[.,]\d+)*%?|%`, ...scope('constant.numeric') },
      { match: anyOf(control), ...scope('keyword.control') },
      { match: String.raw`${anyOf(statements)}|(?<=\d)x\b`, ...keyword },
      { match: anyOf([...effects, ...effects.map(singular)]), ...scope('support.function') },
      { match: anyOf(constants), ...scope('constant.language') },
      { match: String.raw`->|[!<>]=|\.\.(?=\d)|[-+*/=<>→×]`, ...operator },
      { match: '[.!…]', ...scope('constant.character') },
    ],
    repository: { string: { match: `${quoted}|[“„][^“”]*[“”]`, ...scope('string.quoted.double') } },
  };
}

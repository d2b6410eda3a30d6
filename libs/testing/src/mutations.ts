import fc from 'fast-check';

const numbers = '0 1 2 3 5 8 20 30 64 100 5000 10000 1000000000 2147483647 -1 99999999999 1.5 1,000'.split(' ');
const scraps = [
  ...'{}()";:,.!#-x%~\\\n\t\0“→…東',
  '->',
  'remove ',
  'replace ',
  '2x ',
  'roll ',
  ' else ',
  ' at ',
  '\ufeff',
];

/** Rule text with a few slips: pieces and lines lost, doubled, swapped or changed. Many results are still games. */
export function mutationsOf(text: string): fc.Arbitrary<string> {
  const pieces = text.replace(/#.*/g, '').match(/"[^"\n]*"|[\p{L}_]+|\d+|\s+|./gu)!;
  const slip = fc.tuple(fc.nat(8), fc.nat(), fc.nat());
  return fc.noBias(fc.array(slip, { minLength: 1, maxLength: 3 })).map((slips) => {
    const now = [...pieces];
    const pick = (test: RegExp, roll: number) => {
      const fitting = [...now.keys()].filter((i) => test.test(now[i]));
      return fitting[roll % fitting.length] ?? 0;
    };
    const line = (roll: number) => {
      const start = pick(/\n/, roll);
      const end = now.findIndex((piece, i) => i > start && piece.includes('\n'));
      return [start, end < 0 ? now.length : end];
    };
    for (const [kind, a, b] of slips) {
      const [start, end] = line(a);
      if (kind === 0) now.splice(pick(/\S/, a), 1);
      else if (kind === 1) now.splice(a % now.length, 0, scraps[b % scraps.length]);
      else if (kind === 2) now[pick(/^[\p{L}"]/u, a)] = now[pick(/^[\p{L}"]/u, b)];
      else if (kind === 3) now.splice(start, end - start);
      else if (kind === 4) now.splice(line(b)[0], 0, ...now.slice(start, end));
      else if (kind === 5) now[pick(/^-$/, a)] = '->';
      else now[pick(/^\d/, a)] = numbers[b % numbers.length];
    }
    return now.join('');
  });
}

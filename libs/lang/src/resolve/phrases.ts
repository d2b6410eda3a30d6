/* Reads phrases with the names that the game declares, and says what is wrong with one that has no reading. */
import { limits } from '@roadbook/ruleset';
import { formsFor, type Form } from '../phrase/forms';
import { guessOf, guesses } from '../phrase/guesses';
import { Reader } from '../phrase/reader';
import { partsOf, unknownIn, type Call, type Reading, type Term } from '../phrase/reading';
import { nestedTooDeeply } from '../syntax/faults';
import type { Phrase } from '../syntax/tree';
import { clipped, listed } from '../text/prose';
import { textOf } from '../text/source';
import type { Scope } from './scope';

export interface Expecting {
  guesses: keyof typeof guesses;
  example?: string;
  atIsTaken?: boolean;
  /** Reports a phrase with no reading in a better way, if it can. */
  refuse?(reader: Reader): boolean;
}

/** Nothing if the phrase is at fault. A name in the reading may still be unknown. */
export function read<Result extends Reading | Reading[]>(
  phrase: Phrase,
  how: (reader: Reader) => Result | undefined,
  expecting: Expecting,
  scope: Scope,
): Result | undefined {
  const { report } = scope;
  const reader = new Reader(phrase, formsFor(scope.engine), scope.knows, expecting.atIsTaken);
  const result = how(reader);
  const readings = [result ?? []].flat() as Reading[];
  if (!result && reader.tooDeep) return report.error(reader.tooDeep, nestedTooDeeply);
  if (!result || unknownIn(readings) > 0) {
    const guess = guessOf(phrase, guesses[expecting.guesses]);
    if (guess)
      return report.error(phrase, `\`${clipped(textOf(phrase))}\` is said in another way. ${guess.advice}`, guess.fix);
    if (refuseSign(phrase, reader, scope)) return undefined;
  }
  if (!result) return expecting.refuse?.(reader) ? undefined : explain(phrase, reader, expecting.example, scope);
  const note = (reading: Reading): void => {
    if (reading.kind === 'call') for (const word of reading.words) scope.forms.set(word, reading.form);
    partsOf(reading).forEach(note);
  };
  readings.forEach(note);
  return result;
}

export const readExpression = (phrase: Phrase, scope: Scope): Term | undefined =>
  read(phrase, (reader) => reader.expression(), { guesses: 'expressions' }, scope);

/** The labelled parts of a head, by their keys. */
export function readParts<Meaning>(
  phrase: Phrase,
  forms: Form<Meaning>[],
  expecting: Omit<Expecting, 'guesses'> & { end?: string },
  scope: Scope,
): Partial<Record<string, Call<Meaning>>> | undefined {
  const how = (reader: Reader) => reader.parts(forms, expecting.end ?? '`{`');
  const calls = read(phrase, how, { guesses: 'heads', ...expecting }, scope);
  return calls && Object.fromEntries(calls.map((call) => [call.form.key, call]));
}

export function refuseTooLong(term: Term, { report }: Scope): boolean {
  const termsIn = (reading: Reading): number => partsOf(reading).reduce((sum, part) => sum + termsIn(part), 1);
  if (termsIn(term) <= limits.terms) return false;
  return !report.error(
    term,
    `This expression is too long: the limit is ${limits.terms} numbers, values and operators.`,
  );
}

/** Slips in writing arithmetic. */
function refuseSign({ words }: Phrase, { stuck }: Reader, { values, report }: Scope): boolean {
  const times = words.find(
    (word, i) => word.kind === 'name' && word.key === 'x' && i > 1 && words[i + 1]?.kind !== 'sign',
  );
  if (times && times !== words.at(-1) && !values.all.has('x'))
    return !report.error(times, 'To multiply, write *.', '*');
  const [before, found] = [words[stuck.at - 1], words[stuck.at]];
  if (before?.kind !== 'number') return false;
  const { digits } = before;
  if (stuck.wanted.has('`,`') && /^\d+,\d+$/.test(digits)) {
    const fixes = `Write ${digits.replace(',', '')} for one, or ${digits.replace(',', ', ')} for two.`;
    return !report.error(before, `${digits} could be one number or two, and two are needed here. ${fixes}`);
  }
  if (found?.kind !== 'number' || !/^\d{3}$/.test(found.digits) || digits.length > 3) return false;
  return !report.error(
    found,
    `A number has no spaces in it. Write ${digits}${found.digits} or ${digits},${found.digits}.`,
  );
}

function explain(phrase: Phrase, { stuck }: Reader, example: string | undefined, { report }: Scope): undefined {
  const [before, found] = [phrase.words[stuck.at - 1], phrase.words[stuck.at]];
  const wanted = listed([...stuck.wanted].slice(0, 6), 'or');
  const model = example ? ` Write it like this: ${example}` : '';
  if (found)
    return report.error(found, `Expected ${wanted} here, but found \`${clipped(textOf(found), 30)}\`.${model}`);
  const where = before ? `after \`${clipped(textOf(before), 30)}\`` : 'here';
  return report.error({ ...phrase, start: phrase.end }, `Expected ${wanted} ${where}.${model}`);
}

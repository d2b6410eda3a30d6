/* What can follow in a phrase, from the forms that still fit its words. */
import type { Context, Row } from '@roadbook/ruleset';
import { formsFor, type AnySlot, type Forms } from '../phrase/forms';
import { builtInFor, sortsFor } from '../phrase/knows';
import { Reader, type Continuation } from '../phrase/reader';
import type { Scope } from '../resolve/scope';
import type { Word } from '../syntax/tree';
import { isSlot } from '../text/forms';
import { quote, writeName } from '../text/names';
import { helpFor } from './help';

export interface Completion {
  /** The text to put in. In an effect, words in capitals stand for what is still to be written. */
  label: string;
  kind: 'keyword' | 'name' | 'property' | 'variable' | 'effect';
  help?: string;
}

export const keywords = (words: readonly string[]) =>
  words.map((label): Completion => ({ label, kind: 'keyword', help: helpFor(label) }));

export const names = (labels: string[]) => [...new Set(labels)].map((label): Completion => ({ label, kind: 'name' }));

export function places(scope: Scope, ...kinds: string[]): Completion[] {
  const found = [...scope.places.all.values()].filter(({ kind, name }) => kinds.includes(kind) && !name.faulty);
  return names(found.map(({ kind, name }) => (kind === 'road' || kind === 'tile' ? quote : writeName)(name.text)));
}

export function declared(scope: Scope, ...kinds: string[]): Completion[] {
  return [...scope.values.all.values()]
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ kind, name, value }) => ({
      label: writeName(name.text),
      kind: 'variable',
      help: kind === 'let' ? `let ${name.text} = ${value ?? '…'}` : `${kind} ${name.text}`,
    }));
}

/** `things` are what is at hand there. Without them, all is offered. */
export function phraseOptions(
  words: Word[],
  read: (reader: Reader, forms: Forms) => unknown,
  things: readonly Context[] | undefined,
  scope: Scope,
): Completion[] {
  const forms = formsFor(scope.engine);
  const { effects, shorthands, values } = scope.primitives;
  const fits = (row?: Row) => !things || !row?.needs || row.needs.every((thing) => things.includes(thing));
  const optionsOf = ({ item, form, index }: Continuation): Completion[] => {
    if (form && index === 0 && forms.effects.includes(form)) {
      const row = effects[form.key] ?? shorthands[form.key];
      return fits(row) ? [{ label: form.items.join(' '), kind: 'effect', help: form.help }] : [];
    }
    if (isSlot(item)) return slotOptions(item as AnySlot, fits, scope);
    if (!form) return keywords([item]);
    const isValue = forms.values.includes(form);
    if (isValue && !fits(values[form.key])) return [];
    const label = form.items
      .slice(index)
      .join(' ')
      .replace(/( if)? [A-Z].*/, '');
    return [{ label, kind: isValue ? 'variable' : 'keyword', help: form.help }];
  };
  const options = Reader.continuations(words, forms, scope.knows, (reader) => read(reader, forms)).flatMap(optionsOf);
  return options.filter(({ label }, i) => options.findIndex((other) => other.label === label) === i);
}

function slotOptions(slot: AnySlot, fits: (row?: Row) => boolean, scope: Scope): Completion[] {
  const { primitives, engine } = scope;
  const builtIn = (builtInFor(engine)[slot] ?? []).flatMap((label): Completion[] => {
    const row = slot === 'VALUE' ? primitives.values[formsFor(engine).words.get(label)?.key ?? ''] : undefined;
    return fits(row) ? [{ label, kind: 'variable', help: (row ?? primitives.kinds[label])?.help }] : [];
  });
  const own = (sortsFor[slot] ?? []).flatMap((sort) => {
    if (sort === 'place') return places(scope, ...(slot === 'CITY' ? ['city'] : ['city', 'junction', 'road', 'tile']));
    if (scope.namesOf(sort) === scope.values) return declared(scope, sort);
    return names(
      [...scope.namesOf(sort).all.values()].map(({ name }) => (sort === 'card' ? quote : writeName)(name.text)),
    );
  });
  return [...own, ...builtIn, ...(slot === 'VALUE' ? keywords(['roll', 'min', 'max']) : [])];
}

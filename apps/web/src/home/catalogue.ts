import { writeSetting } from '@roadbook/lang/text';
import { InputError, type Ruleset, type SettingValue } from '@roadbook/ruleset';
import { isShipped, shippedGames, shippedRuleset } from '@roadbook/shipped';
import { coverOf } from '@roadbook/shipped/covers';
import { language, type RuleSource } from '@roadbook/shell';
import { words } from '../words';
import { aboutServer, lobby } from './server';

/** A game that can be set up here. */
export interface Offer {
  /** A shipped game's name, or that of a file given to `serve`; none for rule text. */
  name?: string;
  shipped?: boolean;
  source?: RuleSource;
  ruleset: Ruleset;
}

/** A shipped game's own pitch, or else that of its engine. */
export const pitchOf = ({ name, shipped, ruleset }: Offer) =>
  (shipped && coverOf(name!).pitch?.[language]) || words.home.pitch[ruleset.engine];

/** Of settings and `let`s, by name. */
export type Changes = Map<string, SettingValue>;

export const shippedOffers = (): Promise<Offer[]> =>
  Promise.all(shippedGames.map(async ({ name }) => ({ name, shipped: true, ruleset: await shippedRuleset(name) })));

export async function hostedOffers(): Promise<Offer[]> {
  const games = (await aboutServer())?.games ?? [];
  const asked = await Promise.allSettled(games.map(async ({ name }) => ({ name, ruleset: await lobby.ruleset(name) })));
  return asked.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
}

export async function offerNamed(name: string, hosted: boolean): Promise<Offer> {
  if (!hosted && isShipped(name)) return { name, shipped: true, ruleset: await shippedRuleset(name) };
  if (!(await aboutServer())?.games.some((game) => game.name === name)) throw new InputError(words.notFound);
  return { name, ruleset: await lobby.ruleset(name) };
}

export async function compiled(
  { text, files, set: given }: RuleSource,
  set?: Record<string, string>,
  file?: string,
): Promise<Ruleset> {
  const { compile, formatDiagnostic } = await import('@roadbook/shipped/compile');
  const read = files && ((path: string) => (Object.hasOwn(files, path) ? files[path] : undefined));
  const { ruleset, diagnostics } = await compile(text, { set: { ...given, ...set }, file, read });
  if (ruleset) return ruleset;
  const errors = diagnostics.filter(({ severity }) => severity === 'error').slice(0, 10);
  throw new InputError(errors.map((error) => (set ? error.message : formatDiagnostic(error))).join(set ? ' ' : '\n\n'));
}

/** Settings as a rule file writes them. */
export const written = (changes: Changes) =>
  Object.fromEntries([...changes].map(([name, value]) => [name, writeSetting(value)]));

/** The game with other settings, checked as its file would be. A host's file has no text here, so it gets range checks. */
export async function withChanges({ name, shipped, source, ruleset }: Offer, changes: Changes): Promise<Ruleset> {
  if (!changes.size) return ruleset;
  if (shipped) source = { text: (await (await import('@roadbook/shipped/sources')).shippedSource(name!))! };
  if (source) return compiled(source, written(changes));
  const { parseRuleset } = await import('@roadbook/ruleset/schema');
  return parseRuleset({ ...ruleset, settings: { ...ruleset.settings, ...Object.fromEntries(changes) } });
}

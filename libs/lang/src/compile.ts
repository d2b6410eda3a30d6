import { rulesetFormat, type EngineName, type Ruleset } from '@roadbook/ruleset';
import { sharedChecks } from './check';
import type { Diagnostic } from './diagnostic';
import { Draft } from './draft/draft';
import { Loader, type Bases, type Layer, type Read } from './draft/layers';
import { mergeNamed, mergeParts } from './draft/merge';
import { overridesOf } from './draft/overrides';
import { placeLines } from './draft/placement';
import { engineFor, engines } from './engines';
import { changesOf } from './resolve/changes';
import { numberOf, resolveLets } from './resolve/constants';
import { countersOf } from './resolve/counters';
import { declareThings, declareValues } from './resolve/declarations';
import { kindsOf } from './resolve/kinds';
import { withLook } from './resolve/look';
import { checkedText } from './resolve/names';
import { Scope } from './resolve/scope';
import { settingsOf } from './resolve/settings';
import { Report, Stopped } from './report';
import type { Header, Statement } from './syntax/tree';
import { clipped, listed } from './text/prose';
import type { Source } from './text/source';

export interface CompileOptions {
  /** The source's path or URL: what messages call it, and where its includes are looked for. */
  file?: string;
  /** Reads an include or a base. Without it, only `bases` can be reached. */
  read?: Read;
  bases?: Bases;
  /** Settings and `let`s to change, each with its value as a rule file would write it. */
  set?: Record<string, string>;
}

export interface Compilation {
  /** The game, unless there is an error. */
  ruleset?: Ruleset;
  /** The game that it is a variant of. */
  base?: Ruleset;
  /** What each of the game's `let`s comes to. */
  lets?: Record<string, number>;
  diagnostics: Diagnostic[];
  /** Every path that `read` was asked for. */
  files: string[];
  /** The formulas that price its contracts: `pays`, `bids` and `round`. */
  formulas: string[];
}

/** What a run found out on the way, for editors. A run that stopped early has less. */
export interface Workings {
  source?: Source;
  loader: Loader;
  layers?: Layer[];
  scope?: Scope;
  /** As much of the game as could be made, errors or not. */
  game?: Ruleset;
}

/** Turns rule text into a game. A fault in the text is never thrown: it is one of the diagnostics. */
export async function compile(content: string | Uint8Array, options: CompileOptions = {}): Promise<Compilation> {
  return (await run(content, options)).compilation;
}

export async function run(
  content: string | Uint8Array,
  { file = 'game.rules', read, bases, set = {} }: CompileOptions,
) {
  const report = new Report();
  const workings: Workings = { loader: new Loader(report, read, bases) };
  const games: Pick<Compilation, 'ruleset' | 'base' | 'lets'> = {};
  try {
    workings.source = await workings.loader.admit(file, content);
    const layers = (workings.layers = await workings.loader.layers(workings.source));
    const scope = (workings.scope = scopeOf(layers, set, report));
    workings.game = gameOf(scope);
    check(workings.game, scope);
    const { ruleset, base } = report.errors
      ? { ruleset: workings.game }
      : withBase(workings.game, layers.slice(0, -1), scope);
    const whole = (workings.game = withLook(ruleset, layers, workings.loader.shipped, report));
    if (report.errors === 0)
      Object.assign(
        games,
        { ruleset: whole, lets: letsOf(scope) },
        base && { base: withLook(base, layers.slice(0, -1), workings.loader.shipped, new Report()) },
      );
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  const formulas = [...(workings.scope?.draft.named.formula.keys() ?? [])];
  const compilation: Compilation = {
    ...games,
    diagnostics: report.diagnostics,
    files: workings.loader.files,
    formulas,
  };
  return { compilation, workings };
}

/** Merges the layers, and declares all that they name but the places. */
function scopeOf(layers: Layer[], set: Record<string, string>, report: Report): Scope {
  const draft = new Draft(engines[engineOf(layers[0].header, report)].dialect);
  const placed = layers.map((layer) => placeLines(layer, draft, report));
  for (const layer of placed) mergeNamed(layer, draft, report);
  mergeNamed({ blocks: [], lines: overridesOf(set, draft, report).map((node) => ({ node })) }, draft, report);
  const scope = new Scope(draft, report);
  declareValues(scope);
  resolveLets(scope);
  // A `let` may bring a count to 0, which is how a variant does without a card.
  const countOf = ({ count }: Statement) =>
    count && numberOf(scope, count, 'A count', +(count.kind === 'number'), Infinity, count);
  for (const layer of placed) mergeParts(layer, countOf, draft, report);
  declareThings(scope);
  return scope;
}

const letsOf = ({ values }: Scope) =>
  Object.fromEntries(
    [...values.all.values()].flatMap(({ kind, name, value }) => (kind === 'let' ? [[name.text, value]] : [])),
  );

function engineOf({ of }: Header, report: Report): EngineName {
  if (!of) throw new Stopped();
  const names = Object.keys(engines);
  if (names.includes(of.key)) return of.key as EngineName;
  const meant = report.nearest(of.key, names);
  const fault = `No engine is called ${clipped(of.text)}.`;
  if (!meant) report.stop(of, `${fault} A game plays ${listed(names, 'or')}.`);
  report.error(of, `${fault} Did you mean ${meant}?`, meant);
  return meant as EngineName;
}

function gameOf(scope: Scope): Ruleset {
  const head = {
    format: rulesetFormat,
    title: checkedText(scope.draft.header.title, scope.report),
    engine: scope.engine.name,
    settings: settingsOf(scope),
  };
  const game = engineFor(scope).resolve(head as Ruleset, { counters: countersOf(scope), kinds: kindsOf(scope) }, scope);
  for (const names of scope.namespaces) names.reportStillUsed();
  return game;
}

function check(game: Ruleset, scope: Scope): void {
  for (const check of [...engineFor(scope).checks, ...sharedChecks]) check(game, scope);
}

/** A base may have a fault that its variant mends, so it is built apart, and its faults are not the variant's. */
function withBase(ruleset: Ruleset, layers: Layer[], { draft }: Scope): { ruleset: Ruleset; base?: Ruleset } {
  if (layers.length === 0) return { ruleset };
  const report = new Report();
  try {
    const scope = scopeOf(layers, {}, report);
    const base = gameOf(scope);
    check(base, scope);
    const changes = changesOf(base, ruleset, Object.keys(draft.engine.blocks));
    return { ruleset: { ...ruleset, changes }, ...(report.errors === 0 && { base }) };
  } catch (error) {
    if (error instanceof Stopped) return { ruleset };
    throw error;
  }
}

import { rulesetFormat, primitives, type EngineName, type Ruleset } from '@roadbook/ruleset';
import type { Diagnostic } from './diagnostic';
import { changesOf } from './game/changes';
import { Draft } from './game/draft';
import { Loader, type Layer, type Read } from './game/layers';
import { checkedText } from './game/names';
import { overridesOf } from './game/overrides';
import { Scope } from './game/scope';
import { settingsOf } from './game/settings';
import { haulageGame } from './haulage';
import { raceGame } from './race';
import { Report, Stopped } from './report';
import type { Header } from './syntax/tree';
import { clipped, listed } from './text/prose';
import type { Source } from './text/source';

export interface CompileOptions {
  /** The source's path or URL: what messages call it, and where its includes are looked for. */
  file?: string;
  /** Reads an include or a base. Without it, only shipped games can be reached. */
  read?: Read;
  /** Settings and `let`s to change, each with its value as a rule file would write it. */
  set?: Record<string, string>;
}

export interface Compilation {
  /** The game, unless there is an error. */
  ruleset?: Ruleset;
  /** The game that it is a variant of. */
  base?: Ruleset;
  diagnostics: Diagnostic[];
  /** Every path that `read` was asked for. */
  files: string[];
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

export async function run(content: string | Uint8Array, { file = 'game.rules', read, set = {} }: CompileOptions) {
  const report = new Report();
  const workings: Workings = { loader: new Loader(report, read) };
  const games: Pick<Compilation, 'ruleset' | 'base'> = {};
  try {
    workings.source = await workings.loader.admit(file, content);
    const layers = (workings.layers = await workings.loader.layers(workings.source));
    const scope = (workings.scope = scopeOf(layers, set, report));
    workings.game = gameOf(scope);
    if (report.errors === 0) Object.assign(games, withBase(workings.game, layers.slice(0, -1), scope));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
  }
  const compilation: Compilation = { ...games, diagnostics: report.diagnostics, files: workings.loader.files };
  return { compilation, workings };
}

function scopeOf(layers: Layer[], set: Record<string, string>, report: Report): Scope {
  const draft = new Draft(engineOf(layers[0].header, report), report);
  for (const layer of layers) draft.apply(layer);
  draft.add(overridesOf(set, draft, report));
  return new Scope(draft, report);
}

function engineOf({ of }: Header, report: Report): EngineName {
  if (!of) throw new Stopped();
  const engines = Object.keys(primitives);
  if (engines.includes(of.key)) return of.key as EngineName;
  const meant = report.nearest(of.key, engines);
  const fault = `No engine is called ${clipped(of.text)}.`;
  if (!meant) report.stop(of, `${fault} A game plays ${listed(engines, 'or')}.`);
  report.error(of, `${fault} Did you mean ${meant}?`, meant);
  return meant as EngineName;
}

const builders = { haulage: haulageGame, race: raceGame };

function gameOf(scope: Scope): Ruleset {
  const { engine, header } = scope.draft;
  const head = {
    format: rulesetFormat,
    title: checkedText(header.title, scope.report),
    engine,
    settings: settingsOf(scope),
  };
  // The settings were read by the vocabulary that their type is made from.
  const game = builders[engine](head as never, scope);
  scope.lets.reportStillUsed();
  scope.spots.reportStillUsed();
  return game;
}

/** A base may have a fault that its variant mends, so it is built apart, and its faults are not the variant's. */
function withBase(ruleset: Ruleset, layers: Layer[], { draft }: Scope): Pick<Compilation, 'ruleset' | 'base'> {
  if (layers.length === 0) return { ruleset };
  const report = new Report();
  try {
    const base = gameOf(scopeOf(layers, {}, report));
    const changes = changesOf(base, ruleset, [...draft.parts.keys()]);
    return { ruleset: { ...ruleset, changes }, ...(report.errors === 0 && { base }) };
  } catch (error) {
    if (error instanceof Stopped) return { ruleset };
    throw error;
  }
}

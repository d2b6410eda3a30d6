/* The import's work, which may take seconds and so runs in a worker. Only what the dialog shows goes back to the page. */
import type { SvgNode } from '@roadbook/art';
import { chartOf, drawBoard } from '@roadbook/art/haulage';
import { nameKey } from '@roadbook/lang/text';
import * as sheets from '@roadbook/sheets';
import { compile } from '@roadbook/shipped/compile';
import type { Language } from '@roadbook/words';
import type { Store } from '../files/store';

export type Target = 'new' | 'this';

/** What the designer has said. All else is guessed. */
export interface Choices extends Pick<sheets.ImportOptions, 'scale' | 'decimal'> {
  encoding?: string;
  target?: Target;
  readings: sheets.Reading[];
}

export interface ImportJob {
  /** The same in every job of one worker. */
  files: sheets.SheetFile[];
  /** Of a new game. */
  title: string;
  language: Language;
  /** The open game, unless it has an error or cannot be changed. */
  host?: sheets.Host & Pick<Store, 'main' | 'set'> & { texts: Map<string, string> };
  choices: Choices;
}

export interface Outcome extends Partial<sheets.Imported> {
  /** With their first rows only. */
  tables: (sheets.Survey & { name: string })[];
  target?: Target;
  /** Whether a file is text, and so has an encoding. */
  encoded?: boolean;
  /** Why the files cannot be read so. */
  refusal?: string;
  /** Of the game as it would be. */
  errors?: string[];
  map?: SvgNode;
}

const rowsShown = 3;
/** A larger board takes too long to draw again at every change. */
const mostPlacesDrawn = 300;

/** Roads make a game of their own, unless a good part of them begin or end on the open game's board. */
function likelyTarget(surveys: sheets.Survey[], host?: sheets.Host): Target {
  if (!host) return 'new';
  const { ruleset } = host;
  const maps = surveys.filter(({ as }) => as === 'board');
  if (!maps.length) return 'this';
  const known = new Set(ruleset.engine === 'haulage' ? ruleset.board.places.map(({ name }) => nameKey(name)) : []);
  const rows = maps.flatMap(({ rows }) => rows);
  return rows.filter((cells) => cells.some((cell) => known.has(nameKey(cell)))).length > rows.length / 2
    ? 'this'
    : 'new';
}

async function tryOut(text: string, host: ImportJob['host']): Promise<Pick<Outcome, 'errors' | 'map'>> {
  const { ruleset, diagnostics } = await (host
    ? compile(`${host.texts.get(host.main)}\n\n${text}`, {
        file: host.main,
        set: host.set,
        read: (path) => host.texts.get(path),
      })
    : compile(text));
  const errors = diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message);
  if (ruleset?.engine !== 'haulage' || !/^board/m.test(text) || ruleset.board.places.length > mostPlacesDrawn)
    return { errors };
  return { errors, map: drawBoard(await chartOf(ruleset.board), { title: ruleset.title }) };
}

/** It reads the files once for each encoding that is named. */
export function importer(): (job: ImportJob) => Promise<Outcome> {
  let read: { encoding?: string; sources: sheets.Source[] } | undefined;
  return async ({ files, title, language, host, choices }) => {
    const { encoding, scale, decimal } = choices;
    const words = { en: sheets.en, de: sheets.de }[language];
    let found: Outcome = { tables: [] };
    try {
      if (!read || read.encoding !== encoding) read = { encoding, sources: await sheets.readFiles(files, encoding) };
      const { sources } = read;
      const readings = sources.map((source, i) => sheets.survey(source, choices.readings[i]));
      found = {
        tables: readings.map((it, i) => ({ ...it, name: sources[i].name, rows: it.rows.slice(0, rowsShown) })),
        target: choices.target ?? likelyTarget(readings, host),
        encoded: sources.some((source) => source.encoding),
      };
      const into = found.target === 'this' ? host : undefined;
      const game = into ? undefined : title;
      const imported = sheets.importSources(sources, { scale, decimal, into, game, readings, words });
      return { ...found, ...imported, ...(await tryOut(imported.text, into)) };
    } catch (error) {
      if (error instanceof sheets.Refusal) return { ...found, refusal: error.text(words) };
      throw error;
    }
  };
}

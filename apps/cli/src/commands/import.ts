import type { ImportOptions, Reading } from '@roadbook/sheets';
import { InputError } from '@roadbook/ruleset';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { commaList, example } from '../flags';

type Listing = NonNullable<Reading['as']>;

interface Flags extends Pick<ImportOptions, 'scale' | 'columns' | 'decimal' | 'game'> {
  as?: Listing[];
  encoding?: string;
  into?: string;
}

const listings: Listing[] = ['board', 'contracts', 'places', 'trailers', 'events', 'tiles', 'cards', 'none'];

function listingList(text: string): Listing[] {
  const listed = commaList(text) as Listing[];
  if (listed.every((one) => listings.includes(one))) return listed;
  throw new InvalidArgumentError(
    `It must be one of ${listings.join(', ')}; or a list with one for each file or sheet.`,
  );
}

function scale(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0, such as 50 or 0.5.');
}

function columns(text: string, before: Record<string, string> = {}): Record<string, string> {
  const pairs = commaList(text).map((pair) => {
    const [, field, column] = /^([^=]+?) *= *(.+)$/.exec(pair) ?? [];
    if (!field) throw new InvalidArgumentError('Write it as FIELD=COLUMN, such as from=Start,to=End,distance=3.');
    return [field.toLowerCase(), column];
  });
  return { ...before, ...Object.fromEntries(pairs) };
}

export function importCommand(program: Command): void {
  program
    .command('import')
    .description("Print a spreadsheet's or a graph tool's file as rule text. Roads and contracts together make a game.")
    .summary("Turn a spreadsheet's or a graph tool's file into rule text.")
    .argument('<file...>', 'a workbook (.xlsx), CSV, TSV, GraphML or DOT')
    .option('--as <kind>', `what the files list: ${listings.join(', ')} (default: told from the headings)`, listingList)
    .option('--scale <n>', 'the distance of one step (default: 1, or a round number that suits long distances)', scale)
    .option('--columns <field=column,...>', 'the heading or number of the column for a field, or none', columns)
    .addOption(new Option('--decimal <mark>', 'how to read 1.234 and 1,234').choices(['point', 'comma']))
    .option('--game <title>', 'make a whole game of that title; a board alone gets contracts to start from')
    .addOption(
      new Option('--into <rules>', 'print only what this game lacks, to add to it or to a variant of it').conflicts(
        'game',
      ),
    )
    .option('--encoding <name>', 'of text files, such as windows-1251 (default: UTF-8, UTF-16 or Windows-1252)')
    .addHelpText(
      'after',
      example(
        'import roads.csv --scale 50 --game "My map" > my-map.rules',
        'import tickets.csv --as contracts --columns payout=Points',
        'import more.xlsx --into my-map.rules > more.rules',
      ),
    )
    .action(async (paths: string[], { as = [], encoding, into, ...options }: Flags) => {
      const [{ fieldNames, importSources, readFiles, sheetLimits }, { readInput }] = await Promise.all([
        import('@roadbook/sheets'),
        import('../files'),
      ]);
      const unknown = Object.keys(options.columns ?? {}).find((field) => !fieldNames.includes(field));
      if (unknown) throw new InputError(`--columns knows no field "${unknown}". It knows ${fieldNames.join(', ')}.`);
      const files = paths
        .slice(0, sheetLimits.files + 1)
        .map((name) => ({ name, bytes: readInput(name, sheetLimits.fileBytes) }));
      const sources = await readFiles(files, encoding);
      if (as.length > 1 && as.length !== sources.length)
        throw new InputError(`--as needs one kind, or one for each of ${sources.map(({ name }) => name).join('; ')}.`);
      const { text, whole, notes } = importSources(sources, {
        ...options,
        readings: sources.map((_, index) => ({ as: as[index] ?? as[0] })),
        into: into === undefined ? undefined : await (await import('../rules')).loadGame(into),
      });
      for (const note of notes) console.error(note);
      if (!whole && !into && text.startsWith('board') && /^ {2}road /m.test(text)) {
        console.error('Include this board in a game, or add --game TITLE for one that plays at once.');
      }
      if (!whole && !into && /^( {2}(pays|bids):|kind )/m.test(text)) {
        console.error("In a variant, a formula or a `kind` replaces the base's. To keep the base's, add --into RULES.");
      }
      process.stdout.write(text);
    });
}

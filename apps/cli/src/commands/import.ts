import type { ImportOptions, Listing } from '@roadbook/sheets';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { commaList, example } from '../flags';

const listings: Listing[] = ['board', 'contracts', 'places', 'trailers', 'events', 'tiles', 'cards'];

function listingList(text: string): Listing[] {
  const listed = commaList(text) as Listing[];
  if (listed.every((one) => listings.includes(one))) return listed;
  throw new InvalidArgumentError(`It must be one of ${listings.join(', ')}; or a list with one for each file.`);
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
    .argument('<file...>', 'CSV, TSV, GraphML or DOT')
    .option('--as <kind>', `what the files list: ${listings.join(', ')} (default: told from the headings)`, listingList)
    .option('--scale <n>', 'the distance of one step (default: 1)', scale)
    .option('--columns <field=column,...>', 'the heading or number of the column for a field, or none', columns)
    .addOption(new Option('--decimal <mark>', 'how to read 1.234 and 1,234').choices(['point', 'comma']))
    .option('--game <title>', 'make a whole game of that title; a board alone gets contracts to start from')
    .addHelpText(
      'after',
      example(
        'import roads.csv --scale 50 --game "My map" > my-map.rules',
        'import tickets.csv --as contracts --columns payout=Points',
      ),
    )
    .action(async (paths: string[], options: ImportOptions) => {
      const [{ importFiles, sheetLimits }, { readInput }] = await Promise.all([
        import('@roadbook/sheets'),
        import('../files'),
      ]);
      const files = paths.map((name) => ({ name, bytes: readInput(name, sheetLimits.fileBytes) }));
      const { text, whole, notes } = importFiles(files, options);
      for (const note of notes) console.error(note);
      if (!whole && text.startsWith('board') && /^ {2}road /m.test(text)) {
        console.error('Include this board in a game, or add --game TITLE for one that plays at once.');
      }
      process.stdout.write(text);
    });
}

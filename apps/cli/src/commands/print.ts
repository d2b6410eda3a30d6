import type { Paper } from '@roadbook/print';
import { InputError } from '@roadbook/ruleset';
import type { Language } from '@roadbook/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { example, fontFlag, languageFlag, setFlag, type Overrides } from '../flags';

interface Flags {
  out: string;
  paper: Paper;
  changed?: boolean;
  since?: string;
  lowInk?: boolean;
  backs: boolean;
  stamp?: string;
  lang: Language;
  font?: string;
  set?: Overrides;
}

const pdfBytes = 100 * 2 ** 20;
const isPdf = (path: string) => /\.pdf$/i.test(path);
/** The PDF's creator, as PDFKit writes it. */
const signature = /^%PDF-[^]*\n\(Roadbook\)\nendobj\n/;

async function print(rules: string, { out, changed, since, lang, font, set, ...options }: Flags): Promise<void> {
  const [{ printGame, rulesInPdf }, { loadGame, loadRules }, { readInput }, { writeOutputs }, { fontsFor }] =
    await Promise.all([
      import('@roadbook/print'),
      import('../rules'),
      import('../files'),
      import('../outputs'),
      import('../site-files'),
    ]);
  const { ruleset, base } = await loadGame(rules, set);
  if (changed && !base)
    throw new InputError(`${ruleset.title} is no variant, so --changed has nothing to compare it with.`);
  const fonts = await fontsFor(font);
  const earlier = since && (isPdf(since) ? rulesInPdf(readInput(since, pdfBytes)) : await loadRules(since));
  const { pdf, pages } = await printGame(ruleset, {
    ...options,
    fonts,
    language: lang,
    since: earlier || (changed ? base : undefined),
  });
  writeOutputs([{ path: out, signature, content: pdf }]);
  console.error(`Wrote ${pages} pages to ${out}. Print them at 100%.`);
}

function pdfPath(path: string): string {
  if (isPdf(path)) return path;
  throw new InvalidArgumentError('Its name must end in .pdf.');
}

export function printCommand(program: Command): void {
  program
    .command('print')
    .description('Write print-and-play sheets as a PDF.')
    .argument('<rules>', "a rule file, or a shipped game's name")
    .requiredOption('--out <file.pdf>', 'the file to write', pdfPath)
    .addOption(new Option('--paper <size>', 'the size of paper').choices(['a4', 'letter']).default('a4'))
    .option('--changed', "only what differs from the variant's base")
    .addOption(
      new Option('--since <file>', 'only what differs from an earlier PDF, rule file or game').conflicts('changed'),
    )
    .option('--low-ink', 'outlines in place of coloured areas')
    .option('--no-backs', 'only the fronts of cards and tiles')
    .option('--stamp <text>', 'a name for this version, on every page and card')
    .addOption(languageFlag())
    .addOption(fontFlag())
    .addOption(setFlag())
    .addHelpText(
      'after',
      example(
        'print auf-achse --out auf-achse.pdf',
        'print my-game.rules --since monday.pdf --low-ink --no-backs --stamp Friday --out friday.pdf',
        'print my-variant.rules --changed --paper letter --out changes.pdf',
      ),
    )
    .action(print);
}

import type { Paper } from '@roadbook/print';
import { InputError } from '@roadbook/ruleset';
import { languages, type Language } from '@roadbook/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { example, setFlag, type Overrides } from '../flags';

interface Flags {
  out: string;
  paper: Paper;
  changed?: boolean;
  lang: Language;
  font?: string;
  set?: Overrides;
}

const fontBytes = 50 * 2 ** 20;
/** The PDF's creator, as PDFKit writes it. */
const signature = /^%PDF-[^]*\n\(Roadbook\)\nendobj\n/;

async function print(rules: string, { out, paper, changed, lang, font, set }: Flags): Promise<void> {
  const [{ loadFonts, printGame }, { loadGame }, { readInput }, { writeOutputs }, { packageFile }] = await Promise.all([
    import('@roadbook/print'),
    import('../rules'),
    import('../files'),
    import('../outputs'),
    import('@roadbook/shipped/files'),
  ]);
  const { ruleset, base } = await loadGame(rules, set);
  if (changed && !base)
    throw new InputError(`${ruleset.title} is no variant, so --changed has nothing to compare it with.`);
  const fonts = await loadFonts(async (path) => readInput(font ?? packageFile(`dist/web/${path}`), fontBytes));
  const { pdf, pages } = await printGame(ruleset, {
    fonts,
    paper,
    language: lang,
    base: changed ? base : undefined,
  });
  writeOutputs([{ path: out, signature, content: pdf }]);
  console.error(`Wrote ${pages} pages to ${out}. Print them at 100%.`);
}

function pdfPath(path: string): string {
  if (/\.pdf$/i.test(path)) return path;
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
    .addOption(new Option('--lang <language>', 'the language of cards and rules').choices(languages).default('en'))
    .option('--font <file>', 'a TrueType or OpenType font, for letters that ours lacks')
    .addOption(setFlag())
    .addHelpText(
      'after',
      example(
        'print auf-achse --out auf-achse.pdf',
        'print my-variant.rules --changed --paper letter --out changes.pdf',
      ),
    )
    .action(print);
}

import type { PictureOptions } from '@roadbook/print';
import type { Language } from '@roadbook/words';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { example, fontFlag, languageFlag, setFlag, type Overrides } from '../flags';

interface Flags {
  out: string;
  format: PictureOptions['format'];
  lang: Language;
  font?: string;
  set?: Overrides;
}

/** The name of the zip's first entry. */
const signature = /^PK[^]{28}roadbook\.txt/;

async function pictures(rules: string, { out, format, lang, font, set }: Flags): Promise<void> {
  const [{ zipPictures }, { loadRules }, { checkDestination, writeOutputs }, { fontsFor, readSiteFile }] =
    await Promise.all([import('@roadbook/print'), import('../rules'), import('../outputs'), import('../site-files')]);
  const [ruleset, fonts] = await Promise.all([loadRules(rules, set), fontsFor(font)]);
  checkDestination({ path: out, signature });
  const { zip, count } = await zipPictures(ruleset, { fonts, read: readSiteFile, format, language: lang });
  writeOutputs([{ path: out, signature, content: zip }]);
  console.error(`Wrote ${count} pictures to ${out}. Its roadbook.txt has the numbers that a virtual table asks for.`);
}

function zipPath(path: string): string {
  if (/\.zip$/i.test(path)) return path;
  throw new InvalidArgumentError('Its name must end in .zip.');
}

export function picturesCommand(program: Command): void {
  program
    .command('pictures')
    .description('Write the board, the cards, and deck sheets for virtual tables, as a zip.')
    .argument('<rules>', "a rule file, or a shipped game's name")
    .requiredOption('--out <file.zip>', 'the file to write', zipPath)
    .addOption(new Option('--format <format>', 'the format of the pictures').choices(['png', 'svg']).default('png'))
    .addOption(languageFlag())
    .addOption(fontFlag())
    .addOption(setFlag())
    .addHelpText('after', example('pictures auf-achse --format svg --out auf-achse.zip'))
    .action(pictures);
}

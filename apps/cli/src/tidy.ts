import { decode, encode } from '@roadbook/ruleset/encoding';
import { format, syntaxFaults } from '@roadbook/lang/editor';
import { InputError, limits } from '@roadbook/ruleset';
import { isShipped } from '@roadbook/shipped';
import { packageFile } from '@roadbook/shipped/files';
import { replaceFile } from './files';
import { readNamed, showDiagnostics } from './rules';

/** Formats one file, or with `check` only looks. Whether it is now tidy; if not, the reason is printed. */
export async function tidy(rules: string, check = false): Promise<boolean> {
  try {
    const path = isShipped(rules) ? packageFile(`rules/${rules}.rules`) : rules;
    const bytes = readNamed(path);
    const leave = (reason: string) => new InputError(`${rules} is left as it is: ${reason}`);
    const tooLarge = `the limit is ${limits.sourceBytes / 2 ** 20} MB of source.`;
    if (bytes.length > limits.sourceBytes) throw leave(tooLarge);
    const saved = decode(bytes);
    const text = format(saved.text);
    if (text === undefined) {
      console.error(`${await showDiagnostics(syntaxFaults(saved.text, rules), process.stderr)}\n`);
      throw leave('mend these errors first.');
    }
    if (text === saved.text) return true;
    if (Buffer.compare(encode(saved.text, saved), bytes) !== 0) {
      throw leave('its encoding is mixed or damaged. Save it as UTF-8 first.');
    }
    const tidied = encode(text, saved);
    if (tidied.length > limits.sourceBytes) throw leave(`it would grow, and ${tooLarge}`);
    if (!check) replaceFile(path, tidied);
    console.log(rules);
    return !check;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    return false;
  }
}

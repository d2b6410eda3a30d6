import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { example } from '../flags';

/** A chunk is ours by the hash in its name. The other files import our chunks, export our elements, or hold our licence. */
const signatureOf = (file: string) =>
  /-[\w-]{8}\.js$/.test(file) ? /^/ : /["'`]\.\/(elements|engine)-[\w-]{8}\.js["'`]|^export \{ Roadbook|^Roadbook\n\n/;

async function embed(folder: string): Promise<void> {
  const [{ packageFile }, { writeOutputs }] = await Promise.all([
    import('@roadbook/shipped/files'),
    import('../outputs'),
  ]);
  const source = packageFile('dist/elements');
  const files = readdirSync(source);
  // Older files stay: a visitor's cached page may still ask for them.
  writeOutputs(
    files.map((file) => ({
      path: join(folder, file),
      signature: signatureOf(file),
      content: readFileSync(join(source, file)),
    })),
  );
  const name = encodeURIComponent(basename(resolve(folder)));
  console.error(`Copied ${files.length} files to ${folder}. Paste this into a page that lies beside that folder:\n`);
  console.log(`<script type="module" src="${name}/roadbook.js"></script>`);
  console.log('<roadbook-game rules="auf-achse" seats="human, greedy"></roadbook-game>');
}

export function embedCommand(program: Command): void {
  program
    .command('embed')
    .description("Copy the elements' files into a folder of a static site, and print the HTML to paste.")
    .argument('<dir>', 'the folder, which is made if it is missing')
    .addHelpText('after', example('embed my-site/roadbook'))
    .action(embed);
}

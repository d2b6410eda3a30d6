import { InputError } from '@roadbook/ruleset';
import { handOver, setUpWith } from '@roadbook/shell';
import { words } from '../words';
import { compiled } from './catalogue';

const mostMegabytes = 32;

/** A record goes to its replay, and rule text to its set-up. */
export async function openFile(file: File): Promise<void> {
  if (file.size > mostMegabytes * 2 ** 20) throw new InputError(words.record.tooLarge(mostMegabytes));
  const { decode } = await import('@roadbook/ruleset/encoding');
  const { text } = decode(new Uint8Array(await file.arrayBuffer()));
  if (/\.json$/i.test(file.name) || text.trimStart().startsWith('{')) {
    (await import('@roadbook/runtime/record')).parseRecord(text);
    handOver('record', text);
    location.hash = '#/record';
  } else {
    await compiled({ text }, undefined, file.name);
    location.hash = new URL(setUpWith({ text }, 'local'), location.href).hash;
  }
}

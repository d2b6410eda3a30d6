import type { GameRecord } from '@roadbook/runtime';

/** The URL lasts as long as the page, since a browser may first ask where to put the file. */
export function saveFile(name: string, blob: Blob): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name }).click();
}

export function saveRecordFile(record: GameRecord): void {
  const name = record.ruleset.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  saveFile(`${name}.json`, new Blob([JSON.stringify(record)], { type: 'application/json' }));
}

import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decode } from '@roadbook/ruleset/encoding';
import type { Analysis, FileSpan } from '@roadbook/lang/editor';
import { analyze } from '@roadbook/shipped/analyze';
import { packageFile } from '@roadbook/shipped/files';
import type { Location, TextDocuments } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { readRules } from '../rules';

/** How many neighbours are tried when looking for the game that includes a file. */
const mostNeighbours = 100;

const namesGame = (text: string) => /(^|;)[^\S\r\n]*(game|variant)\b/im.test(text);

/** A document's path. An unsaved one has none, nor has one on a host that this system cannot name. */
function pathOf(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}

/** An open document, as part of the game that it belongs to. */
export interface Reading {
  analysis: Analysis;
  /** What the analysis calls the document. */
  file: string;
}

/** The files as the editor sees them: unsaved text first, then the disk. */
export class Workspace {
  private readonly readings = new Map<string, Promise<Reading>>();

  constructor(private readonly documents: TextDocuments<TextDocument>) {}

  /** Any file may be the base or an include of any other, so every change forgets all. */
  forget(): void {
    this.readings.clear();
  }

  reading(document: TextDocument): Promise<Reading> {
    if (!this.readings.has(document.uri)) this.readings.set(document.uri, this.analyze(document));
    return this.readings.get(document.uri)!;
  }

  locate({ file, start, end, shipped }: FileSpan): Location | undefined {
    const path = shipped ? packageFile(`rules/${file}.rules`) : file;
    const document = this.documents.get(file) ?? this.opened(path) ?? this.saved(path);
    return (
      document && { uri: document.uri, range: { start: document.positionAt(start), end: document.positionAt(end) } }
    );
  }

  private async analyze(document: TextDocument): Promise<Reading> {
    const [path, text] = [pathOf(document.uri), document.getText()];
    if (!path) return { analysis: await analyze(text, { file: document.uri }), file: document.uri };
    const read = (path: string) => this.opened(path)?.getText() ?? readRules(path);
    for (const neighbour of namesGame(text) ? [] : this.neighbours(path)) {
      const whole = (this.opened(neighbour) ?? this.saved(neighbour))?.getText() ?? '';
      if (!namesGame(whole) || !/\binclude\b/i.test(whole)) continue;
      const analysis = await analyze(whole, { file: neighbour, read });
      const file = analysis.files.find((file) => resolve(file) === path);
      if (file) return { analysis, file };
    }
    return { analysis: await analyze(text, { file: path, read }), file: path };
  }

  /** The open rule files, then those in a file's folder and the one above. */
  private neighbours(path: string): string[] {
    const inside = (folder: string) => {
      try {
        return readdirSync(folder).flatMap((name) => (name.endsWith('.rules') ? join(folder, name) : []));
      } catch {
        return [];
      }
    };
    const open = this.documents.keys().flatMap((uri) => pathOf(uri) ?? []);
    return [...new Set([...open, ...inside(dirname(path)), ...inside(dirname(dirname(path)))])].slice(
      0,
      mostNeighbours,
    );
  }

  private opened = (path: string) => this.documents.all().find(({ uri }) => pathOf(uri) === resolve(path));

  private saved(path: string): TextDocument | undefined {
    try {
      const bytes = readRules(path);
      return bytes && TextDocument.create(pathToFileURL(path).href, 'roadbook', 0, decode(bytes).text);
    } catch {
      return undefined;
    }
  }
}

import type { Diagnostic } from '@roadbook/lang';
import { format, type Completion } from '@roadbook/lang/editor';
import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../../../package.json';
import { Workspace, type Reading } from './workspace';

const itemKinds: Record<Completion['kind'], lsp.CompletionItemKind> = {
  keyword: lsp.CompletionItemKind.Keyword,
  name: lsp.CompletionItemKind.Value,
  property: lsp.CompletionItemKind.Property,
  variable: lsp.CompletionItemKind.Variable,
  effect: lsp.CompletionItemKind.Function,
};

const rangeOf = (document: TextDocument, { start, end }: { start: number; end: number }) =>
  lsp.Range.create(document.positionAt(start), document.positionAt(end));

/** Each slot of an effect's form becomes a field to type over. */
function snippetOf(form: string): string {
  let fields = 0;
  return form.replace(/\b[A-Z]+\b/g, (slot) => `\${${++fields}:${slot}}`);
}

export function serve(): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const documents = new lsp.TextDocuments(TextDocument);
  const workspace = new Workspace(documents);
  let hasSnippets = false;

  connection.onInitialize(({ capabilities }) => {
    hasSnippets = capabilities.textDocument?.completion?.completionItem?.snippetSupport ?? false;
    return {
      serverInfo: { name: 'roadbook', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
        completionProvider: { triggerCharacters: ['"'] },
        hoverProvider: true,
        definitionProvider: true,
        documentFormattingProvider: true,
        codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
      },
    };
  });

  // Keystrokes that arrive together are checked once.
  let pending: NodeJS.Timeout | undefined;
  const changed = () => {
    workspace.forget();
    clearTimeout(pending);
    pending = setTimeout(async () => {
      for (const document of documents.all()) {
        const { uri, version } = document;
        const diagnostics = diagnosticsOf(document, await workspace.reading(document), workspace);
        if (documents.get(uri)?.version === version) await connection.sendDiagnostics({ uri, version, diagnostics });
      }
    }, 30);
  };
  documents.onDidChangeContent(changed);
  documents.onDidSave(changed);
  connection.onDidChangeWatchedFiles(changed);
  documents.onDidClose(({ document: { uri } }) => {
    changed();
    return connection.sendDiagnostics({ uri, diagnostics: [] });
  });

  /** Answers a request about a place in an open document. */
  const at =
    <Result>(answer: (reading: Reading, offset: number, document: TextDocument) => Result) =>
    async ({ textDocument, position }: lsp.TextDocumentPositionParams) => {
      const document = documents.get(textDocument.uri);
      return (document && answer(await workspace.reading(document), document.offsetAt(position), document)) ?? null;
    };

  connection.onCompletion(
    at(({ analysis, file }, offset, document) => {
      const { options, ...span } = analysis.complete(offset, file);
      const isQuoted = document.getText()[span.start] === '"';
      return options.map(({ label, kind, help }): lsp.CompletionItem => {
        const isSnippet = kind === 'effect' && hasSnippets;
        const newText = isSnippet ? snippetOf(label) : label;
        return {
          label,
          kind: itemKinds[kind],
          documentation: help,
          filterText: `${isQuoted ? '"' : ''}${label.replace(/^"/, '')}`,
          insertTextFormat: isSnippet ? lsp.InsertTextFormat.Snippet : lsp.InsertTextFormat.PlainText,
          textEdit: { range: rangeOf(document, span), newText },
        };
      });
    }),
  );
  connection.onHover(
    at(({ analysis, file }, offset, document): lsp.Hover | undefined => {
      const hover = analysis.hover(offset, file);
      return hover && { contents: { kind: 'plaintext', value: hover.text }, range: rangeOf(document, hover) };
    }),
  );
  connection.onDefinition(
    at(({ analysis, file }, offset) => {
      const span = analysis.definition(offset, file);
      return span && workspace.locate(span);
    }),
  );
  connection.onDocumentFormatting(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    const text = document?.getText() ?? '';
    const tidy = format(text) ?? text;
    return tidy === text ? [] : [lsp.TextEdit.replace(rangeOf(document!, { start: 0, end: text.length }), tidy)];
  });
  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const document = documents.get(uri);
    if (!document) return [];
    const { analysis, file } = await workspace.reading(document);
    const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
    const near = analysis.diagnostics.filter(
      (found) => found.file === file && found.start <= end && start <= found.end,
    );
    return near.flatMap(({ fix, ...span }): lsp.CodeAction[] => {
      if (!fix) return [];
      const changes = { [uri]: [lsp.TextEdit.replace(rangeOf(document, span), fix)] };
      return [
        { title: `Write ${fix.trim()}`, kind: lsp.CodeActionKind.QuickFix, isPreferred: true, edit: { changes } },
      ];
    });
  });

  documents.listen(connection);
  connection.listen();
}

/** A document's own faults. An error in a file that it draws on is shown on its first line, with a link. */
function diagnosticsOf(document: TextDocument, { analysis, file }: Reading, workspace: Workspace): lsp.Diagnostic[] {
  const isShown = (found: Diagnostic) =>
    found.file === file || (found.severity === 'error' && !analysis.files.includes(file));
  return analysis.diagnostics.filter(isShown).map((found) => {
    const { message } = found;
    const severity = found.severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning;
    if (found.file === file) return { range: rangeOf(document, found), severity, message, source: 'roadbook' };
    const location = workspace.locate(found);
    return {
      range: lsp.Range.create(0, 0, 1, 0),
      severity,
      message: `In ${found.file}, line ${found.line}: ${message}`,
      source: 'roadbook',
      relatedInformation: location && [{ location, message }],
    };
  });
}

import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, redo, undo, undoDepth } from '@codemirror/commands';
import { bracketMatching, indentService } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Diagnostic } from '@roadbook/lang';
import type { Analysis, Edit } from '@roadbook/lang/editor';
import type { StoredFile } from '../files/store';
import { words } from '../words';
import { changeBetween, changesBetween } from './changes';
import { marksOf, services } from './services';
import { theme } from './theme';

/** A new line is indented as the last, and deeper after an opening brace. */
const indentation = indentService.of((context, at) => {
  const before = context.lineAt(at, -1).text;
  const steps = Number(/\{\s*$/.test(before)) - Number(/^\s*\}/.test(context.textAfterPos(at)));
  return Math.max(0, context.lineIndent(at, -1) + steps * context.unit);
});

const basics = [
  theme,
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  history({ minDepth: 10_000 }),
  bracketMatching(),
  closeBrackets(),
  indentation,
  EditorView.lineWrapping,
  EditorState.phrases.of(words.phrases),
  EditorState.languageData.of(() => [{ commentTokens: { line: '#' }, closeBrackets: { brackets: ['(', '{', '"'] } }]),
  // Tab takes a suggestion if there is one, and otherwise leaves the editor, as it does any field.
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...lintKeymap,
  ]),
];

/** One CodeMirror for all of a game's files. Each keeps its own cursor, and Undo goes back through them all. */
export class Editor {
  /** CodeMirror's styles stand in a shadow root, where a strict content security policy allows them. */
  readonly element = Object.assign(document.createElement('div'), { className: 'code' });
  file = '';
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  /** For each step that can be undone or redone, the files that it changed. */
  readonly steps = { undo: [] as string[][], redo: [] as string[][] };

  constructor(
    private readonly analysis: () => Promise<Analysis>,
    private readonly fileCalled: (name: string) => StoredFile | undefined,
    private readonly onEdit: (file: string, text: string) => void,
  ) {
    const root = this.element.attachShadow({ mode: 'open' });
    this.view = new EditorView({ root, parent: root });
  }

  /** Shows the file, with this as its text. */
  show({ name, text, writable }: StoredFile): void {
    const { view } = this;
    if (name !== this.file) {
      this.states.set(this.file, view.state);
      this.file = name;
      view.setState(this.states.get(name) ?? this.stateFor({ name, text, writable }));
    }
    const before = view.state.doc.toString();
    // Someone else's change is not this editor's to undo.
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    if (text !== before) view.dispatch({ changes: changesBetween(before, text), annotations });
  }

  rewrite(text: string): void {
    const { from, to, insert } = changeBetween(this.view.state.doc.toString(), text);
    if (from < to || insert) this.change([{ file: this.file, start: from, end: to, text: insert }]);
  }

  /** As one step to undo, however many files they are in. The first edit's file is then shown. */
  change(edits: Edit[]): void {
    const depth = this.steps.undo.length;
    for (const file of [...new Set(edits.map(({ file }) => file))].reverse()) {
      this.show(this.fileCalled(file)!);
      const changes = edits.flatMap((it) => (it.file === file ? { from: it.start, to: it.end, insert: it.text } : []));
      this.view.dispatch({
        changes,
        annotations: isolateHistory.of('full'),
        effects: EditorView.scrollIntoView(changes[0].from),
      });
    }
    const files = this.steps.undo.splice(depth).flat();
    if (files[0]) this.steps.undo.push(files);
  }

  step(way: 'undo' | 'redo'): true {
    const files = this.steps[way].pop();
    if (files) this.steps[way === 'undo' ? 'redo' : 'undo'].push(files);
    for (const file of files?.flatMap((name) => this.fileCalled(name) ?? []) ?? []) {
      this.show(file);
      ({ undo, redo })[way](this.view);
    }
    return true;
  }

  mark(diagnostics: Diagnostic[]): void {
    const { view } = this;
    const own = diagnostics.filter(({ file }) => file === this.file);
    view.dispatch(setDiagnostics(view.state, marksOf(own, view.state.doc.length)));
  }

  reveal(start: number, end: number, focus = true): void {
    const [anchor, head] = [end, start].map((offset) => Math.min(offset, this.view.state.doc.length));
    this.view.dispatch({ selection: { anchor, head }, effects: EditorView.scrollIntoView(head, { y: 'center' }) });
    if (focus) this.view.focus();
  }

  /** Adds text at the end. A snippet's first `${field}` is then ready to be typed over. */
  append(text: string, as: 'snippet' | 'text'): void {
    const { doc } = this.view.state;
    const gap = '\n'.repeat(2 - /\n{0,2}$/.exec(doc.sliceString(Math.max(0, doc.length - 2)))![0].length);
    if (as === 'text') {
      this.change([{ file: this.file, start: doc.length, end: doc.length, text: gap + text }]);
      return this.reveal(doc.length + gap.length, doc.length + gap.length);
    }
    snippet(`${gap}${text}\n`)(this.view, null, doc.length, doc.length);
    this.view.focus();
    if (this.view.state.selection.main.empty) startCompletion(this.view);
  }

  private stateFor({ name, text, writable }: StoredFile): EditorState {
    return EditorState.create({
      doc: text,
      extensions: [
        keymap.of([
          { key: 'Mod-z', run: () => this.step('undo'), shift: () => this.step('redo') },
          { key: 'Mod-y', run: () => this.step('redo') },
        ]),
        basics,
        services(name, this.analysis),
        EditorState.readOnly.of(!writable),
        EditorView.contentAttributes.of({ 'aria-label': words.textOf(name), tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
          if (!docChanged || transactions.some((it) => it.annotation(Transaction.remote))) return;
          if (undoDepth(state) > undoDepth(startState) && !transactions.some((it) => it.isUserEvent('redo'))) {
            this.steps.undo.push([name]);
            this.steps.redo = [];
          }
          this.onEdit(name, state.doc.toString());
        }),
      ],
    });
  }
}

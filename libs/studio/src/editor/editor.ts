import {
  acceptCompletion,
  closeBrackets,
  closeBracketsKeymap,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from '@codemirror/commands';
import { bracketMatching, indentService } from '@codemirror/language';
import { lintKeymap, setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { EditorState, Transaction, type ChangeSpec } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Diagnostic } from '@roadbook/lang';
import type { Analysis } from '@roadbook/lang/editor';
import type { StoredFile } from '../files/store';
import { words } from '../words';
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
  history(),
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

/** The least change that turns one text into another, so that the cursor stays where it is. */
function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

/** One CodeMirror for all of a game's files. Each keeps its own cursor and undo history. */
export class Editor {
  /** CodeMirror's styles stand in a shadow root, where a strict content security policy allows them. */
  readonly element = Object.assign(document.createElement('div'), { className: 'code' });
  file = '';
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();

  constructor(
    private readonly analysis: () => Promise<Analysis>,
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
    if (text !== before) view.dispatch({ changes: changeBetween(before, text), annotations });
  }

  rewrite(text: string): void {
    const before = this.view.state.doc.toString();
    if (text !== before) this.change(changeBetween(before, text));
  }

  /** As one step to undo. */
  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  undo(): void {
    undo(this.view);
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
      this.change({ from: doc.length, insert: gap + text });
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
        basics,
        services(name, this.analysis),
        EditorState.readOnly.of(!writable),
        EditorView.contentAttributes.of({ 'aria-label': words.textOf(name), tabindex: '0' }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((it) => it.annotation(Transaction.remote)))
            this.onEdit(name, state.doc.toString());
        }),
      ],
    });
  }
}

import { autocompletion, snippet, type Completion, type CompletionContext } from '@codemirror/autocomplete';
import type { Diagnostic as Mark } from '@codemirror/lint';
import { StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, hoverTooltip } from '@codemirror/view';
import type { Diagnostic } from '@roadbook/lang';
import { highlight, type Analysis } from '@roadbook/lang/editor';
import { words } from '../words';

/* The language's editor services, in CodeMirror's terms. */

const coloursOf = ({ doc }: EditorState) =>
  Decoration.set(
    highlight(doc.toString())
      .filter(({ start, end }) => start < end)
      .map(({ start, end, kind }) => Decoration.mark({ class: kind }).range(start, end)),
  );

const colours = StateField.define({
  create: coloursOf,
  update: (before, { docChanged, state }) => (docChanged ? coloursOf(state) : before),
  provide: (field) => EditorView.decorations.from(field),
});

export function marksOf(diagnostics: Diagnostic[], length: number): Mark[] {
  return diagnostics.map(({ start, end, severity, message, fix }) => ({
    from: Math.min(start, length),
    to: Math.min(end, length),
    severity,
    message,
    actions:
      fix === undefined
        ? []
        : [{ name: words.fix, apply: (view, from, to) => view.dispatch({ changes: { from, to, insert: fix } }) }],
  }));
}

/** `analysis` gives that of the text as it stands. */
export function services(file: string, analysis: () => Promise<Analysis>): Extension {
  async function complete({ pos, explicit, state }: CompletionContext) {
    // A list that opened by itself after every space would take the Enter that ends a line.
    if (!explicit && !/[\p{L}_"]/u.test(state.sliceDoc(pos - 1, pos))) return null;
    const { start, end, options } = (await analysis()).complete(pos, file);
    if (!explicit && options.some(({ label }) => label === state.sliceDoc(start, end))) return null;
    const completions = options.map(({ label, kind, help }): Completion => {
      // What an effect still needs becomes a field to type over.
      const template = kind === 'effect' ? label.replace(/\b([A-Z]+)\b/g, '${$1}') : label.replace(/[{}]/g, '\\$&');
      // The word may go on past the cursor, if only by its closing quote.
      return {
        label,
        info: help,
        apply: (view, picked, from, to) => snippet(template)(view, picked, from, to + end - pos),
      };
    });
    return { from: start, options: completions };
  }

  const help = hoverTooltip(async (_, offset) => {
    const found = (await analysis()).hover(offset, file);
    if (!found) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'help', textContent: found.text });
    return { pos: found.start, end: found.end, above: true, create: () => ({ dom }) };
  });

  return [colours, autocompletion({ override: [complete], icons: false }), help];
}

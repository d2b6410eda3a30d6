import { EditorView } from '@codemirror/view';

const tint = (light: string, dark: string) => `light-dark(${light}, ${dark})`;
const wash = (colour: string, share: number) => `color-mix(in oklab, var(--${colour}) ${share}%, transparent)`;
const button = {
  padding: '0.25rem 0.6rem',
  border: '1px solid var(--edge)',
  borderRadius: '6px',
  background: 'var(--panel)',
  color: 'var(--ink)',
  fontSize: '0.875rem',
};

export const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--panel)', color: 'var(--ink)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-content': { padding: '0.75rem 0 30vh', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 0.75rem 0 calc(0.25rem + 4ch)', textIndent: '-4ch' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '2.6rem', paddingRight: '0.6rem' },
  '.cm-activeLine, .cm-activeLineGutter': { background: wash('warn', 8) },
  '.cm-selectionMatch, .cm-searchMatch': { background: wash('focus', 12) },
  // CodeMirror's own squiggles are data URLs, which the site's security policy blocks.
  '.cm-lintRange.cm-lintRange': { backgroundImage: 'none', textDecoration: 'underline wavy var(--warn)' },
  '.cm-lintRange.cm-lintRange-error': { textDecorationColor: tint('#c62828', '#ff8a80') },
  '.cm-snippetField': { background: wash('warn', 16) },

  '.keyword': { color: tint('#a32a22', '#ff9c90'), fontWeight: '600' },
  '.string': { color: tint('#1b6340', '#86d6a8') },
  '.number': { color: tint('#17549c', '#93c2ff') },
  '.property, .variable': { color: tint('#6f3799', '#d3aef5') },
  '.operator': { color: 'var(--muted)' },
  '.space': { color: tint('#7d4a00', '#f0c05a'), fontWeight: '700' },
  '.comment': { color: 'var(--muted)', fontStyle: 'italic' },

  '.cm-tooltip': {
    maxWidth: 'min(28rem, 92vw)',
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--panel)',
    boxShadow: 'var(--shadow)',
    font: '0.925rem/1.4 var(--font)',
  },
  '.help, .cm-tooltip.cm-completionInfo': { padding: '0.5rem 0.75rem', whiteSpace: 'pre-line' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '16em', borderRadius: '7px', fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.3rem 0.75rem' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--go)', color: 'var(--on-go)' },
  '.cm-diagnostic': { padding: '0.5rem 0.75rem' },
  '.cm-diagnosticAction, .cm-button, .cm-textfield': button,
  '.cm-panels': { background: 'var(--sunken)', color: 'var(--ink)', fontFamily: 'var(--font)' },
  '.cm-panel.cm-search [name=close]': { color: 'var(--ink)' },
});

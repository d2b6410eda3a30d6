// What the studio, `fmt`, `new` and the language server share. Nothing here needs Node.
export { analyze, type Analysis, type Edit, type FileSpan, type Subject } from './analysis';
export type { Completions } from './complete';
export type { Completion } from './options';
export { format } from './format';
export { highlight, type Highlight } from './highlight';
export { syntaxFaults } from './outline';
export { starter } from './starter';

// What the studio, `fmt`, `new` and the language server share. Nothing here needs Node.
export { analyze, type Analysis, type Subject } from './analysis';
export type { Completions } from './complete';
export type { Change, Design, Edit, FileSpan, Group, Line, LineId } from './design/design';
export { Refusal, safeName, writeLocation, type Fields } from './design/fields';
export { Recipe, type Blank } from './design/recipe';
export { writeBody, type Condition, type Script, type Step } from './design/script';
export { spliced } from './design/splice';
export type { Completion } from './options';
export { format } from './format';
export { highlight, type Highlight } from './highlight';
export { syntaxFaults } from './outline';
export { blankGame, starter } from './starter';

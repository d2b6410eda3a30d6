export { compile, type Compilation, type CompileOptions } from './compile';
export { formatDiagnostic, type Diagnostic } from './diagnostic';
export type { Bases, Read } from './draft/layers';
export * from './text';

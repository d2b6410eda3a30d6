export { compile, type Compilation, type CompileOptions } from './compile';
export { formatDiagnostic, type Diagnostic } from './diagnostic';
export type { Read } from './game/layers';
export * from './text';

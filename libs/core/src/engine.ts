// The shared code is compiled once for each engine: the build points this line at each in turn.
export * from './haulage/engine';

export * from './docs';
export * from './needs';
export * from './programs';
export * from './rules';
export * from './snippets';
export * from './steps';

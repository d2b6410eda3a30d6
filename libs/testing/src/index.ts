export * from './needs';
export * from './programs';

export { leaks } from './audit';
export * from './checks';
export * from './match';

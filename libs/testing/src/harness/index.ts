export { leaks, withOtherSecrets } from './audit';
export * from './checks';
export * from './match';

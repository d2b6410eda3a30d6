/* The art for what a rule file can declare beyond the first release. A page loads it only for a game that does. */
export { cardSize } from '../card';
export * from './cards';
export * from './map';
export * from './marks';
export * from './tiles';
export * from './whereabouts';

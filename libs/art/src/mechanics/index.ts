/* The art for counters, kinds, pieces and own cards. A page loads it only for a game that has mechanics. */
export { cardSize } from '../card';
export * from './cards';
export * from './map';
export * from './marks';
export * from './tiles';
export * from './whereabouts';

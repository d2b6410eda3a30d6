export { haulageInventory } from '../haulage/inventory';
export { raceInventory } from '../race/inventory';
export { capacityOf, type Capacity } from './capacity';
export { programOf } from './compile';
export type { Inventory } from './inventory';
export type * from './program';
export { Work } from './work';

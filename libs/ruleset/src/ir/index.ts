export { haulageInventory } from '../haulage/inventory';
export { raceInventory } from '../race/inventory';
export { capacityOf, type Capacity } from './capacity';
export { programOf } from './compile';
export { basicProgramOf } from './compile-basic';
export type { Inventory } from './inventory';
export type * from './program';
export { Work } from './work';

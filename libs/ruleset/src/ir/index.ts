export { capacityOf } from './capacity';
export { programOf } from './compile';
export { inventoryOf, type Inventory } from './inventory';
export type * from './program';

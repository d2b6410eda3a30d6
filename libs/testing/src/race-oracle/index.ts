export { drives } from './drives';
export { placements, templates } from './placements';
export { Table } from './table';

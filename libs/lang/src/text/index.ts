// What reading and writing rule text needs without the parser.
export { closest } from './closest';
export { nameKey, quote, writeName } from './names';
export { writeEffects, writeExpression, writePrice, writeSetting } from './write';
export { writePowers } from './write-powers';
export { clipped, counted, figure, listed } from './prose';

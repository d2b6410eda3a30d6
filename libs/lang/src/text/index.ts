// What reading and writing rule text needs without the parser.
export { decode } from './decode';
export { nameKey, quote, writeName } from './names';
export { writeEffects, writeSetting } from './write';
export { capital, clipped, counted, figure, listed } from './prose';

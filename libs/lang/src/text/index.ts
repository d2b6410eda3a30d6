// What reading and writing rule text needs without the parser.
export { decode } from './decode';
export { nameKey, quote, writeName } from './names';
export { writeEffects } from './write';

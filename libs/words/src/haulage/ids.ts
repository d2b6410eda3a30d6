/** A contract's id with a real arrow. */
export const route = (contract: string) => contract.replace(' -> ', ' → ');

/** A space's id as it is shown: `Bern~Milan~2` is "Bern–Milan 2". */
export const space = (id: string) => id.replace(/~(\d+)$/, ' $1').replace('~', '–');

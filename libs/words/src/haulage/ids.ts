/** A contract's id with a real arrow. */
export const route = (contract: string) => contract.replace(' -> ', ' → ');

/** A space's id in words. `onRoad` is given "Bern–Milan" or the road's name, and the number along it. */
export const spaceIn = (onRoad: (road: string, number: string) => string) => (id: string) => {
  const parts = id.split('~');
  return parts.length === 1 ? id : onRoad(parts.slice(0, -1).join('–'), parts.at(-1)!);
};

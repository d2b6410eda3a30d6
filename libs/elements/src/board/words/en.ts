const list = (items: string[]) => items.join(', ') || 'none';

/** The words of `<roadbook-board>` and `<roadbook-card>`. */
export const en = {
  board: (title: string) => `The board of ${title}`,
  table: (rows: number, columns: number, blocked: number) =>
    `A table of ${rows} rows and ${columns} columns.${blocked ? ` Blocked cells: ${blocked}.` : ''}`,
  finish: 'Finish',
  road: (from: string, to: string, steps: number, oneWay: boolean) =>
    `${from} to ${to}: ${steps} ${steps === 1 ? 'step' : 'steps'}${oneWay ? ', one way' : ''}`,
  drive: (from: string, steps: number) => `From ${from} with a ${steps}`,
  exact: 'Exact stop',
  short: 'Short stop',
  stops: (exact: string[], short: string[]) => `Exact stops: ${list(exact)}. Short stops: ${list(short)}.`,
  noSuchSpace: (attribute: string, id: string, example: string) =>
    `${attribute}: this board has no space “${id}”. Name a place, such as ${example}, or a space between two.`,
  badSteps: (steps: string, most: number) => `steps must be a whole number from 1 to ${most}, not “${steps}”.`,
  stepsNeedFrom: 'steps needs a space to start from, in the attribute from.',
  onlyHaulage: (attribute: string, title: string) => `${attribute} needs a map with roads, and ${title} has none.`,
  noCard: (examples: string[]) => `Name a card in the attribute card, such as: ${list(examples)}.`,
  noSuchCard: (card: string, title: string, examples: string[]) =>
    `${title} has no card “${card}”. Its cards have names such as: ${list(examples)}.`,
};

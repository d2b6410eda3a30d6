import type { PlaytestWords } from '../words';

export type UnitName = 'share' | 'count' | 'rounds' | 'minutes' | 'money' | 'points' | 'rows';

/** The report shows them in this order. The first two are its main figures, and the rest details. */
export const groups = [
  'course',
  'wins',
  'endings',
  'players',
  'money',
  'mechanisms',
  'actions',
  'counters',
  'powers',
] as const;
export type Group = (typeof groups)[number];

/** How one figure is worked out from a tally's sums, and what it is called. */
export interface Definition {
  /** What JSON and `--want` call it. */
  name: string;
  group: Group;
  label: keyof PlaytestWords['measures'];
  /** The seat, or the name of the rule, action, counter or card that it is about. */
  subject?: string;
  unit: UnitName;
  /** The sum that it averages, if that has another name. */
  sum?: string;
  /** The sum that counts its occasions. Without one, those are the games. */
  per?: string;
  /** So many of the sum make 1. */
  parts?: number;
  signed?: boolean;
  /** A report leaves it out where its sum is nothing. */
  ifAny?: boolean;
}

export const isMain = ({ group }: Definition) => group === 'course' || group === 'wins';

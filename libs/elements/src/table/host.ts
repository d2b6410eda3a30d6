import type { RoadbookElement } from '../base/element';

/** The element that a table is drawn in, with the attributes that the table reads. */
export type TableHost = RoadbookElement & { pace?: string | null; tips?: string | null };

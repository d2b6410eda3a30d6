import { chartOf, drawBoard } from '@roadbook/art/haulage';
import type { HaulageRuleset } from '@roadbook/ruleset';

export const coverOf = async ({ board }: HaulageRuleset) => drawBoard(await chartOf(board));

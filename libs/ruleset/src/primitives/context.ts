/**
 * What must be at hand for a primitive to have a meaning. `card` is any card or tile that can be moved, `holder` a rule's
 * own card, and `spot` a place that the trigger or a `for` gave, or else a player's piece.
 */
export type Context = 'player' | 'spot' | 'drive' | 'contract' | 'tile' | 'card' | 'price' | 'holder' | 'die';

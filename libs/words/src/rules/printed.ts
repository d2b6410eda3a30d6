import type { Effect } from '@roadbook/ruleset';

/** The English for Auf Achse's event cards, so that its page need not load the grammar. A test holds the two together. */
// prettier-ignore
const sentences: Record<string, string | undefined> = {
  '{do:clearRoadWorks}': 'Clear the road works.',
  '{do:collectFromEach,amount:200}': 'Collect €200 from every other player.',
  '{do:drawContract}': 'Draw a contract.',
  '{do:driveUpTo,amount:3}': 'Drive up to 3 spaces.',
  '{do:driveUpTo,amount:4}': 'Drive up to 4 spaces.',
  '{do:gain,amount:500}': 'Gain €500.',
  '{do:gain,amount:{op:*,args:[distance,50]}}': 'Gain €50 for each space of the contract’s distance.',
  '{do:gain,amount:{op:*,args:[{op:roll,args:[6]},100]}}': 'Gain €100 × a die roll (1 to 6).',
  '{do:gain,amount:{op:/,args:[payout,5]}}': 'Gain 20% of the payout (rounded down).',
  '{do:holdAuction}': 'Auction a displayed contract.',
  '{do:missTurns,amount:1}': 'Miss a turn.',
  '{do:moveRoadWorks}': 'Move the road works.',
  '{do:pay,amount:300}': 'Pay €300.',
  '{do:pay,amount:{op:*,args:[goods,100]}}': 'Pay €100 for each of the contract’s goods.',
  '{do:pay,amount:{op:*,args:[steps,100]}}': 'Pay €100 for each space driven.',
  '{do:payToEach,amount:100}': 'Pay €100 to every other player.',
  '{do:placeJam}': 'Place a traffic jam.',
  '{do:takeAnotherTurn}': 'Take another turn.',
  '{if:{op:<=,args:[age,7]},effects:[{do:gain,amount:700}],otherwise:[{do:pay,amount:300}]}': 'If the number of rounds since loading is at most 7, gain €700; otherwise pay €300.',
  '{if:{op:=,args:[rank,1]},effects:[{do:gain,amount:200}],otherwise:[{do:gain,amount:800}]}': 'If nobody is ahead of you, gain €200; otherwise gain €800.',
  '{if:{op:>,args:[load,0]},effects:[{do:missTurns,amount:1}],otherwise:[]}': 'If your load is more than 0, miss a turn.',
  '{if:{op:>,args:[load,6]},effects:[{do:pay,amount:600}],otherwise:[{do:gain,amount:200}]}': 'If your load is more than 6, pay €600; otherwise gain €200.',
  '{if:{op:>,args:[players,3]},effects:[{do:missTurns,amount:1}],otherwise:[{do:driveUpTo,amount:3}]}': 'If the number of players is more than 3, miss a turn; otherwise drive up to 3 spaces.',
};

export const printed = (effect: Effect) => sentences[JSON.stringify(effect).replaceAll('"', '')];

/* What designers are likely to try, from other languages and from rulebooks, and how it is written here. */
import type { Phrase } from '../syntax/tree';
import { textOf } from '../text/source';

interface Guess {
  /** Tried on the phrase with one space between its words. */
  tried: RegExp;
  /** The same in this language. Here and in `advice`, `$1` and so on are the pattern's groups. */
  write?: string;
  advice?: string;
}

// prettier-ignore
const effects: Guess[] = [
  { tried: /^(\S+) \+ = (.+)$/, write: 'gain $2 $1' },
  { tried: /^(\S+) - = (.+)$/, write: 'lose $2 $1' },
  { tried: /^(\S+) \+ \+$/, write: 'gain 1 $1' },
  { tried: /^(\S+) - -$/, write: 'lose 1 $1' },
  { tried: /^(?:set |let )?(\S+) (?:: )?= (.+)$/, write: 'set $1 to $2' },
  { tried: /^add (.+) to (\S+)$/, write: 'gain $1 $2' },
  { tried: /^(?:subtract|remove) (.+) from (\S+)$/, write: 'lose $1 $2' },
  { tried: /^(?:increase|raise) (\S+) by (.+)$/, write: 'gain $2 $1' },
  { tried: /^(?:decrease|reduce|lower) (\S+) by (.+)$/, write: 'lose $2 $1' },
  { tried: /^(?:reset|clear) (?!road\b)(\S+)$/, write: 'set $1 to 0' },
  { tried: /^(?:lose|pay|spend) all (?:your )?(?!(?:contract|trailer|good|tile|card)s$)(\S+)$/, write: 'set $1 to 0' },
  { tried: /^(?:lose|pay|spend) half (?:of )?(?:your )?(?!(?:contract|trailer|good|tile|card)s$)(\S+)$/, write: 'lose $1 / 2 $1' },
  { tried: /^give (?!it\b|this card\b)(.+) to (.+)$/, write: 'pay $1 to $2' },
  { tried: /^(?:steal|take) (.+) from (.+)$/, write: 'collect $1 from $2' },
  { tried: /^steal (.+)$/, write: 'collect $1 from a rival' },
  { tried: /^pay (.+) to (?:the )?bank$/, write: 'pay $1' },
  { tried: /^(?:get|earn|receive) (.+)$/, write: 'gain $1' },
  { tried: /^spend (.+)$/, write: 'pay $1' },
  { tried: /^(?:skip|lose|miss) (?:a|one|next|the next) turn$|^skip turn$/, write: 'miss 1 turn' },
  { tried: /^(?:skip|lose) (.+) (turns?)$/, write: 'miss $1 $2' },
  { tried: /^(?:extra turn|another turn|go again|play again|roll again|take an extra turn)$/, write: 'take another turn' },
  { tried: /^(?:move|advance) (?:forward )?(\d+)(?: spaces?| tiles?)?$/, write: 'drive up to $1' },
  { tried: /^(?:teleport|jump|fly|move) to (.+)$/, write: 'go to $1' },
  { tried: /^(?:end game|game over|end)$/, write: 'end the game' },
  { tried: /^(?:everyone|everybody|all|all players|we) wins?$/, advice: 'With `teams: 1` in the settings, `win` wins for everyone.' },
  { tried: /^(the leader|the last|the owner|the active player) wins$/, write: 'for $1 { win }' },
  { tried: /^(?:be )?eliminated?\b|^(?:drop out|retire|(?:lose|leave) the (?:game|race))$/, advice: 'Nobody leaves a game. `miss 10000 turns` takes all their turns, but their piece stays, and they keep a `rank`.' },
  { tried: /^draw an? (contract|event)(?: card)?$/, write: 'draw $1' },
  { tried: /^draw (\S+) events?$/, write: 'draw $1 from events' },
  { tried: /^draw (?:a card )?from (\S+)$/, write: 'draw 1 from $1' },
  { tried: /^draw (\S+) cards? from (.+)$/, write: 'draw $1 from $2' },
  { tried: /^(gain|pay) (\S+) (?:for each|per) /, advice: 'To count things, multiply, as in `gain 100 * contracts`.' },
  { tried: /^(?:take|give|pass) this card\b/, advice: 'Put it at hand first: `for a held card from DECK { give it to a rival }`.' },
  { tried: /^re-?roll\b/, advice: 'To throw a die again, write `set die 1 to roll 6`, or `for a die { set this die to roll 6 }`.' },
  { tried: /^(?:when|whenever)\b/, advice: 'A condition is written `if money < 0 { … }`, and a trigger stands in the head of its rule, after `on`.' },
  { tried: /^unless\b/, advice: 'Write `if not … { … }`.' },
  { tried: /^(?:elif|elseif|otherwise)\b/, advice: 'Write `else { … }` or `else if … { … }`.' },
  { tried: /^(?:while|repeat|until|loop)\b/, advice: 'There are no open loops, so that every turn ends. `for` runs over players, places or cards.' },
  { tried: /^(?:on|adds|forbids|action)\b/, advice: 'Only a rule, or a card that `stays`, can say this. Here stand effects, which happen at once.' },
  { tried: /^(everyone|each rival|each player|the leader|the last|the owner|a rival) (gain|pay|lose|draw|miss)e?s (.+)$/, write: 'for $1 { $2 $3 }' },
  { tried: /^(?!if )(.+) if (.+)$/, write: 'if $2 { $1 }' },
  { tried: /^(.+) (?:and|,) ((?:gain|pay|lose|miss|draw|take|go|drive|set|claim)\b.*)$/, write: '$1; $2' },
];

// prettier-ignore
const anywhere: Guess[] = [
  { tried: /\bplayers? (?:with|who has) the (?:most|highest) (\S+)/, advice: 'Several may tie, so go over them: `for everyone if $1 = most $1 { … }`.' },
  { tried: /\bplayers? (?:with|who has) the (?:least|fewest|lowest) (\S+)/, advice: 'Several may tie, so go over them: `for everyone if $1 = least $1 { … }`.' },
  { tried: /^(.*)\b(?:every|all(?: the)?) (?:rival|opponent|other player|other)s?\b(.*)$/, write: '$1each rival$2' },
  { tried: /^(.*)\b(an?|each) (?:opponent|other player)\b(.*)$/, write: '$1$2 rival$3' },
  { tried: /^(.*)\banother player\b(.*)$/, write: '$1a rival$2' },
  { tried: /^(.*)\b(?:every player|all players|everybody)\b(.*)$/, write: '$1everyone$2' },
  { tried: /^(.*\b(?:to|from|of) |)(leader|owner|last|next player|active player)\b(.*)$/, write: '$1the $2$3' },
  { tried: /^(.*?)\b(?:the )?(leader|owner)['’]s (\S+)(.*)$/, write: '$1$3 of the $2$4' },
  { tried: /\b(?:to|from|of) (?:th(?:e|at|is) (?:rival|partner|player)|them)\b/, advice: 'Say it from their side. Inside `for a rival { … }` the rival acts, and `me` is whose rule it is: `pay 50 to me`, `take it`.' },
  { tried: /^(.*?)([^\s(]+) (?:is )?between (\S+) and ([^\s)]+)(.*)$/, write: '$1($2 >= $3 and $2 <= $4)$5' },
  { tried: /\b(?:count|number of|sum of) [a-z]/, advice: 'To count players, write `total (load > 0)`. To count places or cards, add them up in a counter: `for each city if mine { gain 1 tally }`.' },
  { tried: /(?<!after) (?:this|last) (?:turn|round)\b/, advice: 'A counter remembers what has happened: declare `counter trips resets each turn`, and let a rule add to it.' },
  { tried: /^(.+) then$/, write: '$1' },
  { tried: /^(.*)! (.*)$/, write: '$1not $2' },
  { tried: /^(.*)\bthe (?:richest|first|winner)(?: player)?\b(.*)$/, write: '$1the leader$2' },
  { tried: /^(.*)\bthe poorest(?: player)?\b(.*)$/, write: '$1the last$2' },
  { tried: /(?:^|\b(?:and|or|not) )(?:at|in) \S/, advice: 'To ask where a player stands, write `away from Bern = 0`, or a kind such as `city`.' },
  { tried: /\b(?:the \w+|me) !?= |= (?:the \w+|me)$/, advice: 'Players are compared by their seats, as in `seat = seat of the leader`.' },
  { tried: /^(.*) is not (.*)$/, write: '$1 != $2' },
  { tried: /^(.*) is (\d.*)$/, write: '$1 = $2' },
  { tried: /^(.*)\b(?:random|d) ?(\d+)(.*)$/, write: '$1roll $2$3' },
];

// prettier-ignore
const selections: Guess[] = [
  { tried: /^all((?: if .*)?)$/, write: 'everyone$1' },
  { tried: /^(?:all|every) cities(.*)$/, write: 'each city$1' },
  { tried: /^(?:all|every) (\S+?)s?((?: if .*)?)$/, write: 'each $1$2' },
  { tried: /^(?:an?|each|a random) place\b/, advice: 'Say which kind of place: `city`, in a race `tile`, or a `kind` of your own.' },
  { tried: /^any (.+)$/, write: 'a $1' },
  { tried: /^(.+) (?:where|with|when) (.+)$/, write: '$1 if $2' },
  { tried: /^(?:an?|each|a random) (?:contract|card)\b/, advice: 'Say which cards: `displayed`, `held` or `loaded`, as in `for a held contract` or `for a held card from gear`.' },
];

// prettier-ignore
const heads: Guess[] = [
  { tried: /^(.*)\b(?:when|whenever|after) (.*)$/, write: '$1on $2' },
  { tried: /^(.*)\bon (?:end of turn|end turn)\b(.*)$/, write: '$1on turn end$2' },
  { tried: /^(.*)\bon (?:start of turn|turn start)\b(.*)$/, write: '$1on turn$2' },
  { tried: /\bon (?:round end|end of round)\b/, advice: 'Write `on round`, which fires between two rounds, before the first turn of the next.' },
  { tried: /^forbids (?:finish|finishing|win|winning)\b/, advice: 'In a race, write `forbids place at start_finish`. In haulage, set `usual_ending: no`, and let a rule end the game.' },
  { tried: /^(.*)\bon (?:game end|end of game)\b(.*)$/, write: '$1on end$2' },
  { tried: /^(.*)\bon (?:game start|start)\b(.*)$/, write: '$1on setup$2' },
  { tried: /^(.*)\b(?:at (?:an?|every|each)|in an?y?) (.*)$/, write: '$1at any $2' },
  { tried: /^(.*)\b(once|times) (?:per|each) (.*)$/, write: '$1$2 a $3' },
  { tried: /^(.*)\btwice (?:a|per) (.*)$/, write: '$12 times a $2' },
  { tried: /^(.*)\bper (player|place|contract)\b(.*)$/, write: '$1for each $2$3' },
  { tried: /^(?:on|forbids) \S+(?: end)? (?:,|and|or) /, advice: 'A rule has one trigger. Write a rule for each.' },
  { tried: /^(?:subtracts|removes|takes) (\S+) from (.+)$/, write: 'adds -$1 to $2' },
  { tried: /^(?:subtracts|removes|takes) (.+?) from (\S+(?: if .+)?)$/, write: 'adds -($1) to $2' },
  { tried: /^(?:sets|multiplies|doubles|halves) /, advice: 'A rule can only add to a number, so add the difference: `adds payout to payout` doubles it.' },
  { tried: /^pay (.+) to (?!the bank)(.+?)(?: else)?$/, advice: 'A price goes to the bank. Hand it on in the block: `may pay $1 { for $2 { gain $1 } }`.' },
  { tried: /^(?:=|:|starts at) (.*)$/, write: 'starts $1' },
];

export const guesses = {
  effects: [...effects, ...anywhere],
  selections: [...anywhere, ...selections],
  heads: [...heads, ...anywhere],
  expressions: anywhere,
};

/** What to say of a phrase that is one of `known`, and what to write in its place. */
export function guessOf(phrase: Phrase, known: Guess[]): { advice: string; fix?: string } | undefined {
  const text = phrase.words.map((word) => (word.kind === 'sign' ? word.key : textOf(word))).join(' ');
  if (text.length > 200) return undefined;
  for (const { tried, write, advice } of known) {
    const pattern = new RegExp(tried, 'i');
    const groups = pattern.exec(text);
    if (!groups) continue;
    const fix =
      write &&
      text
        .replace(pattern, write)
        .replace(/\( | \)| ,/g, (sign) => sign.trim())
        .replace('an rival', 'a rival');
    return { advice: advice?.replace(/\$(\d)/g, (_, i) => groups[+i]) ?? `Write \`${fix}\`.`, fix };
  }
  return undefined;
}

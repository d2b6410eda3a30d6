/* What a script has still to do: the rules that are due, and the frames of its loops. */
import { SharedTrigger } from '../../generated/primitives/shared';
import { NONE } from '../kernel/memory';
import { engine } from './engine';
import { Power } from './program';
import { firstInOrder } from './seats';
import { Scripted } from './state';
import { Sort, Thing, idOf, sortOf, thing } from './things';

/** The rules' bounds leave room for all, so only a position that was written by hand can lose something here. */
export function addPending(game: Scripted, thing: Thing): void {
  if (game.pending.length == game.pending.capacity) return;
  game.pending.push(thing);
  game.running = true;
  if (game.depth) game.frames[game.depth - 1].left++;
}

/** What was added since `from` then comes off the stack in the order of adding. */
export function reversePending(game: Scripted, from: i32): void {
  for (let to = game.pending.length - 1; from < to; from++, to--) game.pending.swap(from, to);
}

/** Once the frame's things are done, the script goes on after `step`. False if there is no room. */
export function openFrame(game: Scripted, step: i32): bool {
  if (game.depth == game.program.mostFrames) return false;
  const frame = game.frames[game.depth++];
  frame.setTo(game.scope);
  frame.step = step;
  frame.left = 0;
  game.step = NONE;
  return true;
}

export function putAtHand(game: Scripted, thing: Thing): void {
  const scope = game.scope;
  if (sortOf(thing) == Sort.Player) {
    scope.player = idOf(thing);
    scope.byPlace = false;
  } else if (sortOf(thing) == Sort.Place) {
    scope.place = idOf(thing);
    scope.byPlace = true;
    scope.item = engine.itemAtPlace(scope.item);
  } else {
    scope.item = thing;
  }
}

function isDue(game: Scripted, rule: Power, trigger: i32, subject: i32): bool {
  return rule.on == trigger && (rule.at == NONE || game.program.sets[rule.at].has(subject));
}

function addRulesOfCards(game: Scripted, first: i32, trigger: i32, subject: i32, player: i32): void {
  const rules = game.program;
  for (let held = game.cards.from(player); held < game.cards.to(player); held++) {
    for (let i = first; i < rules.ruleCount && game.cards[held].open; i++) {
      const rule = rules.rules[i];
      if (rule.card == game.cards[held].card && isDue(game, rule, trigger, subject))
        addPending(game, thing(Sort.Rule, i, player));
    }
  }
}

function addRules(game: Scripted, trigger: i32, player: i32, subject: i32, place: i32, item: Thing): void {
  const rules = game.program;
  let i = 0;
  for (; i < rules.ruleCount && rules.rules[i].card == NONE; i++) {
    if (isDue(game, rules.rules[i], trigger, subject)) addPending(game, thing(Sort.Rule, i, player));
  }
  if (trigger != SharedTrigger.Round) addRulesOfCards(game, i, trigger, subject, player);
  for (let seat = 0; seat < game.players && trigger == SharedTrigger.Round; seat++) {
    addRulesOfCards(game, i, trigger, subject, (firstInOrder(game) + seat) % game.players);
  }
  if (!game.running) return;
  reversePending(game, 0);
  game.triggerPlace = place;
  game.triggerItem = item;
}

/**
 * Queues the rules of a trigger: the game's own, then those of the player's cards. `subject` is what their `at` is compared
 * with. An effect fires no rule, so nothing happens while a script is under way.
 */
export function fire(
  game: Scripted,
  trigger: i32,
  player: i32,
  subject: i32,
  place: i32 = NONE,
  item: Thing = NONE,
): void {
  if (game.program.listensFor(trigger) && !game.running) addRules(game, trigger, player, subject, place, item);
}

/** For a trigger whose `at` means where the player's piece stands. */
export function fireHere(game: Scripted, trigger: i32, player: i32, item: Thing = NONE): void {
  if (!game.program.listensFor(trigger)) return;
  const place = engine.placeOf(game, player);
  fire(game, trigger, player, place == NONE ? NONE : engine.subjectOf(game, place), NONE, item);
}

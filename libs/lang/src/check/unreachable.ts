/* Warnings of what can never come into play, in either engine. */
import { effectsIn } from '@roadbook/ruleset';
import { writeName } from '../text/names';
import { figure } from '../text/prose';
import { aimOf, callsIn, nodesIn, type Check } from './check';

export const ownersWithoutClaims: Check = (game, scope) => {
  if (callsIn(game).some((call) => call.do === 'claim')) return;
  for (const effect of effectsIn(game)) {
    if (aimOf(effect) !== 'the owner') continue;
    scope.report.warn(scope.spanOf(effect)!, 'This never happens: no place has an owner, since nothing says `claim`.');
  }
};

export const revealWithoutSecret: Check = (game, scope) => {
  const calls = callsIn(game);
  const asked = new Set(calls.flatMap((call) => (call.do === 'askInSecret' ? call.unit : [])));
  for (const call of calls.filter((call) => call.do === 'reveal' && !asked.has(call.unit))) {
    const fix = `Ask with \`ask ${writeName(call.unit!)} from … to … in secret\`.`;
    scope.report.warn(scope.spanOf(call)!, `This reveals nothing: nobody is asked in secret. ${fix}`);
  }
};

export const priceNobodyCanPay: Check = (game, scope) => {
  if (!game.counters) return;
  const raised = new Set(callsIn(game).flatMap((call) => (call.do === 'loseUnit' ? [] : call.unit)));
  const counters = new Map(game.counters.map((counter) => [counter.name, counter]));
  for (const cost of nodesIn(game).filter((node) => !('do' in node) && typeof node.amount === 'number')) {
    const counter = counters.get(cost.unit as string);
    if (!counter) continue;
    const { name, starts, min, max } = counter;
    const most = (raised.has(name) ? max : starts) - min;
    if ((cost.amount as number) <= most) continue;
    const fix = raised.has(name) ? 'Raise its `max`.' : `Add an effect such as \`gain 1 ${writeName(name)}\`.`;
    const fault = `Nobody can ever pay this: there is never more than ${figure(most)} ${writeName(name)} to spend.`;
    scope.report.warn(scope.spanOf(cost)!, `${fault} ${fix}`);
  }
};

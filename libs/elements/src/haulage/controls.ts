import type { HaulageChoice } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { onwardIcon } from '../base/icons';
import type { TableModel } from './model';
import { attempts } from './attempts';
import { dice } from './dice';
import { askedFor } from './guidance';
import { eventIcon, loadIcon, sellIcon, trailerIcon, unloadIcon } from './icons';

/** The dice and the buttons of a turn. */
export function controls(model: TableModel) {
  const { frame, words, view, ruleset } = model;
  const asked = askedFor(model);
  const errands = model.errands();

  /** Why none of these actions is legal: the reason for the first, or `otherwise` if there is none to try. */
  const whyNone = (type: HaulageChoice['type'], likeliest: string | undefined, otherwise: string) => {
    // The designer's own cards are played elsewhere.
    if (model.may(type).some((it) => it.type !== 'play' || it.deck === 'events')) return undefined;
    const inTurn = view.decision === 'turn' && view.actions.length;
    return inTurn ? (likeliest ? frame.whyNot(likeliest) : otherwise) : frame.whyNot(attempts.end);
  };

  const freight = (type: 'load' | 'unload', icon: string, otherwise: string) => {
    const own = errands.filter(({ loaded }) => loaded === (type === 'unload'));
    const likeliest = own.find(({ city }) => city === model.mine!.space) ?? own.at(0);
    const legal = model.may(type);
    const only = legal.length === 1 ? legal[0].text : undefined;
    return button({
      label: words[type],
      icon,
      kind: legal.length ? 'primary' : undefined,
      whyNot: whyNone(type, likeliest && attempts[type](likeliest.contract.id), otherwise),
      action: only,
      next: asked === type,
      press: () => (only ? frame.act(only) : model.choose({ window: type })),
    });
  };

  const forSale = ruleset.trailers.filter((_, i) => view.supply[i]).sort((a, b) => a.costs - b.costs);
  const sell = async () => {
    // Those bought in this turn come last, and cannot be sold.
    const older = model.mine!.trailers.slice(0, -view.newTrailers || undefined);
    const own = ruleset.trailers.filter(({ id }) => older.includes(id));
    const [smallest] = own.sort((a, b) => a.carries - b.carries);
    const [{ text }] = model.may('sell');
    if (await frame.confirm(words.reallySell(smallest.sells), words.sell)) frame.act(text);
  };
  const [card] = model.mine?.events ?? [];

  return html`<div class="dock" ?data-auction-owed=${model.may('auction').length > 0}>
    ${dice(model)}
    <div class="turn-actions">
      ${freight('load', loadIcon, words.nothingToLoad)} ${freight('unload', unloadIcon, words.nothingAboard)}
      ${
        ruleset.trailers.length
          ? [
              button({
                label: words.buy,
                icon: trailerIcon,
                whyNot: whyNone('buy', forSale[0] && attempts.buy(forSale[0].id), words.refusals.soldOut),
                press: () => model.choose({ window: 'buy' }),
              }),
              button({ label: words.sell, icon: sellIcon, whyNot: whyNone('sell', attempts.sell, ''), press: sell }),
            ]
          : nothing
      }
      ${
        ruleset.events.length
          ? button({
              label: words.eventCard,
              icon: eventIcon,
              whyNot: whyNone('play', card ? attempts.play(card) : undefined, words.noCard),
              press: () => model.choose({ window: 'play' }),
            })
          : nothing
      }
    </div>
    <div class="onward">
      ${button({
        label: words.moveOn,
        kind: 'go',
        icon: onwardIcon,
        next: asked === 'end',
        ...model.taking(model.may('end').at(0), attempts.end),
      })}
    </div>
  </div>`;
}

import type { HaulageChoice } from '@roadbook/runtime';
import { html, nothing } from 'lit';
import { button } from '../base/controls';
import { onwardIcon } from '../base/icons';
import type { TableModel } from './model';
import { dice } from './dice';
import { eventIcon, loadIcon, sellIcon, trailerIcon, unloadIcon } from './icons';

/** The dice and the buttons of a turn. */
export function controls(model: TableModel) {
  const { frame, words, view, ruleset, draft } = model;
  const errands = model.errands();

  /** Why none of these actions is legal: the reason for the first, or `otherwise` if there is none to try. */
  const whyNone = (type: HaulageChoice['type'], likeliest: string | undefined, otherwise: string) => {
    if (model.may(type).length) return undefined;
    const inTurn = view.decision === 'turn' && view.actions.length;
    return inTurn ? (likeliest ? frame.whyNot(likeliest) : otherwise) : frame.whyNot('end turn');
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
      whyNot: whyNone(type, likeliest && `${type} ${likeliest.contract.id}`, otherwise),
      action: only,
      next: !draft.window && draft.die === undefined && (type === 'unload' || !model.may('unload').length),
      press: () => (only ? frame.act(only) : model.choose({ window: type })),
    });
  };

  const forSale = ruleset.trailers.filter((_, i) => view.supply[i]).sort((a, b) => a.costs - b.costs);
  const sell = async () => {
    const own = ruleset.trailers.filter(({ id }) => model.mine!.trailers.includes(id));
    const [smallest] = own.sort((a, b) => a.carries - b.carries);
    if (await frame.confirm(words.reallySell(smallest.sells), words.sell)) frame.act('sell trailer');
  };
  const [card] = model.mine?.events ?? [];

  return html`<div class="dock">
    ${dice(model)}
    <div class="deeds">
      ${freight('load', loadIcon, words.nothingToLoad)} ${freight('unload', unloadIcon, words.nothingAboard)}
      ${
        ruleset.trailers.length
          ? [
              button({
                label: words.buy,
                icon: trailerIcon,
                whyNot: whyNone('buy', forSale[0] && `buy trailer ${forSale[0].id}`, words.refusals.soldOut),
                press: () => model.choose({ window: 'buy' }),
              }),
              button({ label: words.sell, icon: sellIcon, whyNot: whyNone('sell', 'sell trailer', ''), press: sell }),
            ]
          : nothing
      }
      ${
        ruleset.events.length
          ? button({
              label: words.eventCard,
              icon: eventIcon,
              whyNot: whyNone('play', card ? `play ${card}` : undefined, words.noCard),
              press: () => model.choose({ window: 'play' }),
            })
          : nothing
      }
    </div>
    <div class="onward">
      ${[...model.may('spendOne'), ...model.may('stay')].map((choice) =>
        button({ label: frame.narrator.action(choice), action: choice.text, press: () => frame.act(choice.text) }),
      )}
      ${button({
        label: words.moveOn,
        kind: 'go',
        icon: onwardIcon,
        action: 'end turn',
        whyNot: frame.whyNot('end turn'),
        next: true,
        press: () => frame.act('end turn'),
      })}
    </div>
  </div>`;
}

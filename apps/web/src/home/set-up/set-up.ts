import type { About } from '@roadbook/protocol';
import { InputError } from '@roadbook/ruleset';
import { relativesOf, titleIn } from '@roadbook/shipped/covers';
import { html, nothing } from 'lit';
import { handedOver, icon, language, type IconName, type RuleSource } from '@roadbook/shell';
import { words } from '../../words';
import { compiled, offerNamed, withChanges, type Changes, type Offer } from '../catalogue';
import { fault } from '../problem';
import { addressOf, type Screen, type ScreenContext } from '../screen';
import { aboutServer, lobby } from '../server';
import { begin } from '../tables';
import { aboutGame } from './about';
import { openRoom, roomFields, type RoomOptions } from './room';
import { rememberSeats, roomSeats, seatsField, usualSeats } from './seats';
import { optionFields, settingsField } from './settings';

const { setUp } = words;

export const showSetUp: Screen = async (context, name) =>
  show(context, await offerNamed(name, context.query.has('hosted')));

export const showFile: Screen = async (context) => {
  const json = handedOver('source');
  if (!json) throw new InputError(setUp.fileGone);
  const source = JSON.parse(json) as RuleSource;
  return show(context, { source, ruleset: await compiled(source) });
};

function versions({ name, shipped }: Offer, online: boolean) {
  const family = shipped ? relativesOf(name!) : [];
  if (family.length < 2) return nothing;
  const common = titleIn(family[0].title, language);
  const short = (title: string) =>
    title.startsWith(common) ? title.slice(common.length).replace(/^[:, ]+/, '') || setUp.original : title;
  const link = (game: (typeof family)[number]) =>
    html`<a
      href=${addressOf('new', game.name) + (online ? '?online' : '')}
      aria-current=${game.name === name ? 'page' : nothing}
      >${short(titleIn(game.title, language))}</a
    >`;
  return html`<nav class="versions" aria-label=${setUp.version}>${family.map(link)}</nav>`;
}

async function show({ draw, setTitle, query }: ScreenContext, offer: Offer): Promise<void> {
  const { ruleset } = offer;
  const {
    engine,
    settings: { players, teams },
  } = ruleset;
  const about = await aboutGame(offer);
  const seats = { local: usualSeats(players), online: roomSeats(players, lobby.name) };
  const changes: Changes = new Map();
  const options: RoomOptions = { listed: false };
  let where: keyof typeof seats = query.has('online') ? 'online' : 'local';
  let server: About | undefined = undefined;
  let whyNotOnline = '';
  let failure = '';
  let busy = false;

  async function start(event: Event) {
    event.preventDefault();
    if (busy) return;
    [busy, failure] = [true, ''];
    redraw();
    try {
      if (where === 'online') return await openRoom(offer, seats.online, changes, options);
      const rules = offer.shipped && !changes.size ? offer.name! : await withChanges(offer, changes);
      rememberSeats(seats.local);
      begin({ title: ruleset.title, rules, seats: seats.local });
    } catch (error) {
      [busy, failure] = [false, (error as Error).message];
      redraw();
    }
  }

  const place = (value: typeof where, name: IconName, barred = '') =>
    html`<label>
      <input
        type="radio"
        name="where"
        .checked=${where === value}
        ?disabled=${!!barred}
        @change=${() => ((where = value), redraw())}
      />
      ${icon(name)}<strong>${setUp[value][0]}</strong><span>${barred || setUp[value][1]}</span>
    </label>`;

  const redraw = () =>
    draw(
      html`<div class="page set-up">
        <div class="heading">
          <a class="back" href="#/">${icon('back')}${words.backHome}</a>
          <h1>${titleIn(ruleset.title, language)}</h1>
          ${versions(offer, where === 'online')}
        </div>
        <form @submit=${start} aria-busy=${busy}>
          <fieldset class="where">
            <legend>${setUp.where}</legend>
            ${place('local', 'screen')}${place('online', 'globe', whyNotOnline)}
          </fieldset>
          ${seatsField(seats[where], { players, teams: Number(changes.get('teams') ?? teams), engine }, where === 'online', redraw)}
          ${optionFields(offer, changes, redraw)} ${where === 'online' ? roomFields(options, server) : nothing}
          ${settingsField(ruleset, changes, redraw)} ${fault(failure)}
          <button class="primary start">${icon('play')}${where === 'online' ? setUp.create : setUp.start}</button>
        </form>
        ${about}
      </div>`,
    );

  setTitle(ruleset.title);
  redraw();
  server = await aboutServer();
  whyNotOnline = !server ? setUp.noServer : offer.source && !server.uploads ? setUp.noUploads : '';
  if (whyNotOnline) where = 'local';
  redraw();
}

import { summarize } from '@roadbook/words/summary';
import { html, nothing, render } from 'lit';
import { language, icon, printInBrowser } from '@roadbook/shell';
import { words } from '../../words';
import type { Offer } from '../catalogue';
import { scene } from '../scenes';

async function print({ ruleset }: Offer, button: HTMLButtonElement): Promise<void> {
  const say = (text: string) => render(text, button.parentElement!.querySelector<HTMLElement>('[role=status]')!);
  say(words.setUp.printing);
  try {
    await printInBrowser(ruleset);
    say('');
  } catch (error) {
    say((error as Error).message);
  }
}

/** The game's picture, and what is special about this version of it. */
export async function aboutGame(offer: Offer) {
  const { name, shipped, ruleset } = offer;
  // The last chapter lists every setting, which the form beside this does too.
  const [special] = (await summarize(ruleset, language)).slice(0, -1);
  return html`<div class="about">
    ${scene(ruleset)}
    <p>${words.home.pitch[ruleset.engine]}</p>
    ${
      special
        ? html`<h2>${special.heading}</h2>
            <ul>
              ${special.lines.map(({ name, text }) => html`<li>${name && html`<strong>${name}.</strong>`} ${text}</li>`)}
            </ul>`
        : nothing
    }
    <div class="ways">
      ${shipped ? html`<a class="button" href="studio.html#from=${name}">${icon('pencil')}${words.setUp.edit}</a>` : nothing}
      <button @click=${({ currentTarget }: Event) => print(offer, currentTarget as HTMLButtonElement)}>
        ${icon('print')}${words.setUp.print}
      </button>
      <span role="status"></span>
    </div>
  </div>`;
}

import { html, render } from 'lit';
import { main } from '@roadbook/shell';
import { words } from '../words';
import { showFront } from './front/front';
import { problem } from './problem';
import type { Screen, ScreenContext } from './screen';
import { showFile, showSetUp } from './set-up/set-up';
import { showGame, showRecord, showRoom } from './tables';

const screens = new Map<string, Screen>([
  ['', showFront],
  ['new', showSetUp],
  ['file', showFile],
  ['play', showGame],
  ['room', showRoom],
  ['record', showRecord],
]);

let leaving: AbortController | undefined;

/** Addresses are `#/SCREEN/NAME?QUERY`. */
async function route(): Promise<void> {
  const arriving = !leaving;
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  const container = Object.assign(document.createElement('div'), { tabIndex: -1, className: 'screen' });
  main.replaceChildren(container);
  const [, screen = '', name = '', query = ''] = /^#\/([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash) ?? [];
  const context: ScreenContext = {
    signal,
    query: new URLSearchParams(query),
    draw: (content) => signal.aborted || render(content, container),
    setTitle: (title) => signal.aborted || (document.title = title ? `${title} · Roadbook` : 'Roadbook'),
  };
  context.setTitle();
  context.draw(html`<p class="page" role="status">${words.loading}</p>`);
  if (!arriving) {
    scrollTo(0, 0);
    container.focus({ preventScroll: true });
  }
  try {
    const show = screens.get(screen);
    if (show) await show(context, decodeURIComponent(name));
    else context.draw(problem(words.notFound));
  } catch (error) {
    context.draw(problem((error as Error).message));
  }
}

addEventListener('hashchange', route);
void route();

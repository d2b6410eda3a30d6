import { html, render } from 'lit';
import { main } from '@roadbook/shell';
import { words } from '../words';
import { showFront } from './front/front';
import { problem } from './problem';
import type { Screen, Stage } from './screen';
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
  const stage: Stage = {
    signal,
    query: new URLSearchParams(query),
    draw: (content) => signal.aborted || render(content, container),
    entitle: (title) => signal.aborted || (document.title = title ? `${title} · Roadbook` : 'Roadbook'),
  };
  stage.entitle();
  stage.draw(html`<p class="page" role="status">${words.loading}</p>`);
  if (!arriving) {
    scrollTo(0, 0);
    container.focus({ preventScroll: true });
  }
  try {
    const show = screens.get(screen);
    if (show) await show(stage, decodeURIComponent(name));
    else stage.draw(problem(words.notFound));
  } catch (error) {
    stage.draw(problem((error as Error).message));
  }
}

addEventListener('hashchange', route);
void route();

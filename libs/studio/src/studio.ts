import { html, nothing, render } from 'lit';
import { siteStorage, icon } from '@roadbook/shell';
import { hostRoom, share } from './actions';
import { print } from './print';
import { embed } from './embed/dialog';
import type { OpenFiles } from './files/open-files';
import { downloadFiles } from './files/download';
import { play } from './play';
import { showGames } from './games';
import { tool } from './tool';
import { openPicked } from './opening';
import type { PlaytestPane } from './playtest/pane';
import { Preview } from './panes/preview';
import { rulesInWords } from './panes/rules';
import { textPane } from './panes/text';
import { words } from './words';
import { Workspace, type CompiledGame } from './workspace';

type Tab = keyof typeof words.tabs;

/** The page: the text on one side and what it makes on the other, or one at a time on a phone. */
export class Studio {
  private readonly workspace: Workspace;
  private readonly preview: Preview;
  private playtest?: PlaytestPane;
  private tab: Exclude<Tab, 'text'> = 'board';
  /** Whether a narrow screen shows the text. */
  private writing = false;
  private welcomed = siteStorage.read('studio.welcomed') !== null;
  private message = '';
  private due = false;
  private readonly narrow = matchMedia('(width < 56rem)');
  private readonly picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });

  constructor(
    private readonly openFiles: OpenFiles,
    private readonly root: HTMLElement,
  ) {
    this.workspace = new Workspace(openFiles, this.changed, () => this.show('text'));
    this.preview = new Preview(this.workspace, this.changed);
    this.narrow.addEventListener('change', this.changed);
    this.picker.addEventListener('change', () => {
      this.open([...this.picker.files!]);
      this.picker.value = '';
    });
    // Before the editor, which would paste a dropped file's text.
    root.addEventListener('dragover', (drag) => drag.dataTransfer?.types.includes('Files') && drag.preventDefault());
    root.addEventListener('drop', this.dropped, { capture: true });
    void this.workspace.analysis();
  }

  readonly tell = (message: string): void => {
    this.message = message;
    this.changed();
  };

  /** Many changes make one redraw. */
  private readonly changed = (): void => {
    if (this.due) return;
    this.due = true;
    queueMicrotask(() => {
      this.due = false;
      render(this.view(), this.root);
    });
  };

  private readonly dropped = (drop: DragEvent): void => {
    if (!drop.dataTransfer?.files.length) return;
    drop.preventDefault();
    drop.stopPropagation();
    this.open([...drop.dataTransfer.files]);
  };

  private open(files: File[]): void {
    openPicked(files, this.workspace).catch((error: Error) => this.tell(error.message));
  }

  private show(tab: Tab): void {
    this.writing = tab === 'text';
    if (tab !== 'text') this.tab = tab;
    if (tab === 'playtest') void this.playtestPane();
    this.changed();
  }

  private async playtestPane(): Promise<PlaytestPane> {
    const { PlaytestPane } = await import('./playtest/pane');
    const opened = this.playtest ?? (await PlaytestPane.open(this.changed));
    // Another call may have opened one meanwhile.
    this.playtest ??= opened;
    this.changed();
    return this.playtest;
  }

  /** A button works on the text as it stands. If that has an error, it says so and goes there. */
  private withGame(act: (game: CompiledGame) => unknown) {
    return async () => {
      const analysis = await this.workspace.analysis();
      this.tell(analysis.ruleset ? '' : words.mendFirst);
      if (!analysis.ruleset) return this.workspace.reveal(this.workspace.errors[0]);
      try {
        await act(analysis as CompiledGame);
      } catch (error) {
        this.tell((error as Error).message);
      }
    };
  }

  private readonly startPlaytest = this.withGame(async (game) => {
    this.show('playtest');
    await (await this.playtestPane()).start(game);
  });

  private toolbar(title: string) {
    const { openFiles } = this;
    const { place } = openFiles.store;
    const state = openFiles.failing
      ? 'failing'
      : openFiles.unsaved
        ? 'unsaved'
        : openFiles.store.kept === false
          ? 'untouched'
          : 'saved';
    const pick = () => this.picker.click();
    return html`<div class="toolbar">
      <div class="which">
        <h1>${title}</h1>
        <p class=${state} role=${state === 'failing' ? 'alert' : nothing}>${words.saving[place][state]}</p>
      </div>
      <div class="filing">
        ${place === 'browser' ? tool('folder', words.games.title, () => showGames(pick)) : nothing}
        ${tool('open', words.open, pick)}${tool('download', words.download, () => downloadFiles(openFiles.texts))}
        ${tool('share', words.share, () => share(openFiles))}
      </div>
      <div class="doing">
        ${tool(
          'play',
          words.actions.play,
          this.withGame(({ ruleset }) => play(ruleset)),
          'primary',
        )}
        ${tool('chart', words.actions.playtest, this.startPlaytest, '')}
        ${tool(
          'people',
          words.actions.room,
          this.withGame(() => hostRoom(openFiles)),
          '',
        )}
        ${tool('print', words.actions.print, this.withGame(print), '')}
        ${tool(
          'code',
          words.actions.embed,
          this.withGame(({ ruleset }) => embed(ruleset)),
          '',
        )}
      </div>
    </div>`;
  }

  private tabs(current: Tab) {
    const tabs = (Object.keys(words.tabs) as Tab[]).filter((tab) => tab !== 'text' || this.narrow.matches);
    return html`<div class="tabs" role="group" aria-label=${words.views}>
      ${tabs.map(
        (tab) =>
          html`<button aria-current=${tab === current} @click=${() => this.show(tab)}>
            ${words.tabs[tab]}${tab === 'text' && this.workspace.errors.length ? html` <span class="badge">${this.workspace.errors.length}</span>` : nothing}
          </button>`,
      )}
    </div>`;
  }

  private welcome() {
    const dismiss = () => {
      this.welcomed = true;
      siteStorage.write('studio.welcomed', 'yes');
      this.changed();
    };
    return html`<div class="welcome">
      <ol>
        ${words.welcome.map(([lead, text]) => html`<li><b>${lead}</b> ${text}</li>`)}
      </ol>
      ${tool('close', words.gotIt, dismiss, 'quiet bare')}
    </div>`;
  }

  private view(): unknown {
    const { workspace, tab } = this;
    const { good } = workspace;
    const title = good?.ruleset.title ?? this.openFiles.store.main;
    const current = this.writing && this.narrow.matches ? 'text' : tab;
    document.title = `${title} · ${words.studio}`;
    return html`<div class="studio" data-showing=${current}>
      ${this.toolbar(title)}${this.welcomed ? nothing : this.welcome()}${this.tabs(current)}
      <section class="text" aria-label=${words.tabs.text}>${textPane(workspace, this.tell)}</section>
      <section class="view" aria-label=${words.tabs[tab]}>
        <div class="preview" ?hidden=${tab !== 'board' && tab !== 'cards'}>${this.preview.view(good?.ruleset)}</div>
        ${tab === 'rules' ? rulesInWords(good?.ruleset, workspace) : nothing}
        ${tab === 'playtest' ? this.playtest?.view(good, this.startPlaytest) : nothing}
        ${good && workspace.errors.length && tab !== 'playtest' ? html`<p class="behind">${icon('warning')}${words.lastGood}</p>` : nothing}
      </section>
      <div class="toast" role="status">
        ${
          this.message
            ? html`<p>${this.message}</p>
                ${tool('close', words.close, () => this.tell(''), 'quiet bare')}`
            : nothing
        }
      </div>
    </div>`;
  }
}

import { html, noChange, nothing, render } from 'lit';
import type { LineId } from '@roadbook/lang/editor';
import { siteStorage, icon, type IconName } from '@roadbook/shell';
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
import { DecksPane } from './decks/pane';
import { Preview } from './panes/preview';
import { problems } from './panes/problems';
import { settingsPane } from './panes/settings';
import { clashes, textPane } from './panes/text';
import { rulesPane } from './rules/pane';
import { VersionsPane } from './versions/pane';
import { words, type Tab } from './words';
import { Workspace, type CompiledGame } from './workspace';

// prettier-ignore
const tabIcons: Record<Tab, IconName> = {
  board: 'map', cards: 'cards', rules: 'book', settings: 'sliders', playtest: 'chart', versions: 'clock', text: 'text',
};

/** The page: the game to edit by hand, and on request its text beside it, or on a phone in its place. */
export class Studio {
  private readonly workspace: Workspace;
  private readonly preview: Preview;
  private readonly decks: DecksPane;
  private readonly versions: VersionsPane;
  private playtest?: PlaytestPane;
  private tab: Exclude<Tab, 'text'> = 'board';
  private textShown: boolean;
  private welcomed = siteStorage.read('studio.welcomed') !== null;
  private message = '';
  private due = false;
  private readonly narrow = matchMedia('(width < 56rem)');
  private readonly picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });

  constructor(
    private readonly openFiles: OpenFiles,
    private readonly root: HTMLElement,
  ) {
    const { changed, tell } = this;
    // Whoever runs `dev` came for a file.
    const wanted = siteStorage.read('studio.text') ?? (openFiles.store.place === 'disk' ? 'shown' : 'hidden');
    this.textShown = wanted === 'shown' && !this.narrow.matches;
    this.workspace = new Workspace(openFiles, { changed, tell, showText: () => this.show('text') });
    this.preview = new Preview(this.workspace);
    this.decks = new DecksPane(this.workspace);
    this.versions = new VersionsPane(this.workspace, async (before, after) => {
      this.show('playtest');
      await (await this.playtestPane()).compare(before, after);
    });
    document.addEventListener('keydown', this.pressed);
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

  /** Undo and Redo, except in a field that is being typed in. */
  private readonly pressed = (press: KeyboardEvent): void => {
    const key = (press.ctrlKey || press.metaKey) && press.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || press.defaultPrevented) return;
    if ((press.target as Element).closest('dialog, .code, [data-typing], input:not([type=checkbox], [data-field])'))
      return;
    press.preventDefault();
    this.workspace.editor.step(key === 'y' || press.shiftKey ? 'redo' : 'undo');
  };

  private open(files: File[]): void {
    openPicked(files, this.workspace).catch((error: Error) => this.tell(error.message));
  }

  private show(tab: Tab, line?: LineId): void {
    this.textShown = tab === 'text' || (this.textShown && !this.narrow.matches);
    if (tab !== 'text') this.tab = tab;
    if (tab === 'playtest') void this.playtestPane();
    if (line && tab === 'board') this.preview.pick(line);
    if (line && tab === 'cards') this.decks.pick(line);
    this.changed();
  }

  private async playtestPane(): Promise<PlaytestPane> {
    const { PlaytestPane } = await import('./playtest/pane');
    const opened = this.playtest ?? (await PlaytestPane.open(this.workspace));
    // Another call may have opened one meanwhile.
    this.playtest ??= opened;
    this.changed();
    return this.playtest;
  }

  /** A button works on the text as it stands. If that has an error, it says so. */
  private withGame(act: (game: CompiledGame) => unknown) {
    return async () => {
      const analysis = await this.workspace.analysis();
      this.tell(analysis.ruleset ? '' : words.mendFirst);
      if (!analysis.ruleset) return this.workspace.point(this.workspace.errors[0]);
      try {
        await act(analysis as CompiledGame);
      } catch (error) {
        this.tell((error as Error).message);
      }
    };
  }

  private readonly startPlaytest = this.withGame(async (game) => {
    this.openFiles.keepGame();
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
        ${place === 'browser' ? [tool('add', words.games.fresh, () => showGames(pick, false)), tool('folder', words.games.title, () => showGames(pick))] : nothing}
        ${tool('open', words.open, pick, 'quiet minor')}
        ${tool('download', words.download, () => downloadFiles(openFiles.texts), 'quiet minor')}
        ${tool('share', words.share, () => share(openFiles), 'quiet minor')}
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
    const toggle = () => {
      this.textShown = this.narrow.matches || !this.textShown;
      if (!this.narrow.matches) siteStorage.write('studio.text', this.textShown ? 'shown' : 'hidden');
      this.changed();
    };
    const label = (tab: Tab) => html`${icon(tabIcons[tab])}<span>${words.tabs[tab]}</span>`;
    return html`<div class="tabs" role="group" aria-label=${words.views}>
      ${(Object.keys(tabIcons) as Tab[]).map((tab) =>
        tab === 'text'
          ? html`<button aria-pressed=${this.textShown} @click=${toggle}>${label(tab)}</button>`
          : html`<button aria-current=${tab === current} @click=${() => (this.tell(''), this.show(tab))}>
              ${label(tab)}
            </button>`,
      )}
    </div>`;
  }

  private history() {
    const { editor } = this.workspace;
    const button = (way: 'undo' | 'redo') =>
      html`<button
        class="tool quiet"
        title=${words[way]}
        ?disabled=${!editor.steps[way][0]}
        @click=${() => editor.step(way)}
      >
        ${icon(way)}<span>${words[way]}</span>
      </button>`;
    return html`<div class="history">${button('undo')}${button('redo')}</div>`;
  }

  private pane(): unknown {
    const { workspace, tab } = this;
    const { design, good } = workspace;
    if (tab === 'playtest') return this.playtest?.view(good, this.startPlaytest);
    if (tab === 'versions') return this.versions.view();
    if (!design) return html`<p class="empty">${workspace.behind ? words.noBoardYet : nothing}</p>`;
    if (tab === 'board') return nothing;
    return tab === 'cards'
      ? this.decks.view(design)
      : { rules: rulesPane, settings: settingsPane }[tab](design, workspace);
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
    const { design, behind } = workspace;
    const title = design?.game.title ?? this.openFiles.store.main;
    const current = this.textShown && this.narrow.matches ? 'text' : tab;
    document.title = `${title} · ${words.studio}`;
    return html`<div class="studio" data-showing=${current} ?data-text=${this.textShown}>
      ${this.toolbar(title)}${this.welcomed ? nothing : this.welcome()}
      <div class="clashes">${clashes(workspace)}</div>
      ${this.tabs(current)}${this.history()}
      <section class="text" aria-label=${words.tabs.text}>${textPane(workspace)}</section>
      <section class="view" aria-label=${words.tabs[tab]}>
        <div class="preview" ?hidden=${tab !== 'board' || !design}>
          ${current === 'board' && design ? this.preview.view(design, this.textShown) : noChange}
        </div>
        ${this.pane()}
        ${design && behind && tab !== 'playtest' ? html`<p class="behind">${icon('warning')}${words.lastGood}</p>` : nothing}
      </section>
      ${problems(workspace, this.textShown, (tab, line) => this.show(tab, line))}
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

import type { Design } from '@roadbook/lang/editor';
import type { Ruleset } from '@roadbook/ruleset';
import { language } from '@roadbook/shell';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { labelled, namer, select, type Option } from '../fields';
import type { Files } from '../files/store';
import { freeName } from '../free-name';
import { isSound } from '../in-words';
import type { Side } from '../playtest/run';
import { once, tool } from '../tool';
import { hand } from '../words';
import type { Workspace } from '../workspace';
import { differences, type Difference } from './differences';
import { deleteVersion, keepVersion, listVersions, type Version } from './storage';

const say = hand.versions;
const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

/** More would only slow the page. */
const mostShown = 300;

function difference({ name, before, after }: Difference) {
  const sort = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
  return html`<li>
    <span class="tag ${sort}">${say.sorts[sort]}</span>
    <p><b>${name}</b> ${after ?? before}${before && after ? html`<small>${say.before} ${before}</small>` : nothing}</p>
  </li>`;
}

/** An unfinished game can be put in words, but not a rule or a card that is at fault. */
function tellable(design?: Design): Ruleset | undefined {
  const groups = ['rule', 'action', ...(design?.decks ?? []).map(({ group }) => group)] as const;
  return groups.every((group) => design?.lines(group).every(isSound)) ? design!.game : undefined;
}

/** Named versions of the game, what differs between two of them, and the way back. */
export class VersionsPane {
  /** The two that are compared, by when they were kept. 0 is the game as it stands. */
  private sides: [older: number | undefined, newer: number] = [undefined, 0];

  constructor(
    private readonly workspace: Workspace,
    private readonly playtest: (before: Side, after: Side) => unknown,
  ) {}

  private get game(): string {
    return this.workspace.openFiles.store.id;
  }

  view(): unknown {
    const { openFiles, frame } = this.workspace;
    const versions = listVersions(this.game);
    const now: Version = { name: say.now, kept: 0, files: openFiles.texts };
    const [older, newer] = this.sides.map(
      (side, i) => [now, ...versions].find(({ kept }) => kept === side) ?? (i ? now : versions[0]),
    );
    const options = [now, ...versions].map(({ kept, name }): Option => [String(kept), name]);
    const pick = (side: 0 | 1) => (kept: string) => ((this.sides[side] = Number(kept)), frame.changed());
    const remove = (version: Version) =>
      confirm(say.sure(version.name)) && (deleteVersion(this.game, version), frame.changed());
    const row = (version: Version) =>
      html`<li>
        <div>
          <b>${version.name}</b>
          <p>${dates.format(version.kept)}</p>
        </div>
        <button aria-label=${say.goBackTo(version.name)} @click=${once(() => this.goBack(version))}>
          ${say.goBack}
        </button>
        ${tool('remove', hand.remove(version.name), () => remove(version), 'quiet bare')}
      </li>`;
    return html`<div class="form versions">
      <h2>${say.keep}</h2>
      <p class="aside">${say.about}</p>
      ${namer(say.name, say.keepIt, (name) => this.keep(name), say.example)}
      ${
        older
          ? html`<ul class="rows">
                ${versions.map(row)}
              </ul>
              <h2>${say.changes}</h2>
              <div class="options">
                ${labelled(select, say.from, String(older.kept), options, pick(0))}${labelled(select, say.to, String(newer.kept), options, pick(1))}
                ${tool(
                  'chart',
                  say.playtest,
                  once(() => this.compare(older, newer)),
                  '',
                )}
              </div>
              ${guard([JSON.stringify([older, newer])], () => until(this.changes(older, newer)))}`
          : nothing
      }
    </div>`;
  }

  private keep(name: string): boolean {
    const { openFiles, frame } = this.workspace;
    const kept = keepVersion(
      this.game,
      freeName(
        name,
        listVersions(this.game).map(({ name }) => name),
      ),
      openFiles.texts,
    );
    if (kept) openFiles.keepGame();
    this.sides = [undefined, 0];
    frame.tell(kept ? '' : say.noRoom);
    return kept;
  }

  /** What is left is kept as a version first, since Undo does not outlast the page. */
  private async goBack({ name, files }: Version): Promise<void> {
    const { workspace } = this;
    const isNow = (files: Files) => JSON.stringify(files) === JSON.stringify(workspace.openFiles.texts);
    if (!listVersions(this.game).some(({ files }) => isNow(files)) && !this.keep(say.beforeGoingBack)) return;
    const locked = await workspace.restore(files);
    workspace.frame.tell(locked ? hand.locked(locked) : say.wentBack(name));
  }

  private analysisOf({ files }: Version) {
    const texts = new Map(files);
    return this.workspace.analyze((path) => texts.get(path));
  }

  private async compare(...versions: Version[]): Promise<void> {
    const sides = await Promise.all(
      versions.map(async (it) => ({ label: it.name, ruleset: (await this.analysisOf(it)).ruleset })),
    );
    const unfinished = sides.find(({ ruleset }) => !ruleset);
    if (unfinished) this.workspace.frame.tell(say.unfinished(unfinished.label));
    else await this.playtest(sides[0] as Side, sides[1] as Side);
  }

  private async changes(...versions: Version[]): Promise<unknown> {
    const games = await Promise.all(versions.map(async (it) => tellable((await this.analysisOf(it)).design)));
    const unreadable = versions[games.indexOf(undefined)];
    if (unreadable) return html`<p class="banner calm">${say.unfinished(unreadable.name)}</p>`;
    const all = await differences(games[0]!, games[1]!);
    const shown = all.slice(0, mostShown);
    if (!all[0]) return html`<p class="aside">${say.same}</p>`;
    return html`${[...new Set(shown.map(({ heading }) => heading))].map(
      (heading) =>
        html`<h3>${heading}</h3>
          <ul class="rows differences">
            ${shown.filter((it) => it.heading === heading).map(difference)}
          </ul>`,
    )}${all.length > mostShown ? html`<p class="aside">${say.more(all.length - mostShown)}</p>` : nothing}`;
  }
}

/* Where a fault is mended by hand, for a designer to whom a line's number means nothing. */
import type { Diagnostic } from '@roadbook/lang';
import type { Design, Line } from '@roadbook/lang/editor';
import { deckTitle, hand, words, type Tab } from '../words';

export interface Home {
  tab: Tab;
  line: Line;
  label: string;
}

const groupsOn = {
  board: ['place', 'road'],
  rules: ['rule', 'action'],
  settings: ['setting', 'let', 'counter', 'kind', 'piece', 'score'],
} as const;

/** None for a fault that no form shows. */
export function homeOf(design: Design, fault: Diagnostic): Home | undefined {
  const within = (group: Line['group']) => design.lines(group).find(({ faults }) => faults.includes(fault));
  for (const { group, name } of design.decks) {
    const line = within(group);
    if (line) return { tab: 'cards', line, label: hand.decks.cell(deckTitle(name), line.index + 1) };
  }
  for (const tab of ['board', 'rules', 'settings'] as const) {
    const line = groupsOn[tab].map(within).find(Boolean);
    // The map shows only what compiled.
    if (line && (tab !== 'board' || line.made))
      return { tab, line, label: (tab !== 'settings' && line.fields.name) || words.tabs[tab] };
  }
}

export const en = {
  cannotResume: 'The saved game could not be resumed, so this is a new one.',
  newerSave: 'A newer version saved it. Update Roadbook.',
  damagedSave: 'What was saved is damaged.',
  otherSave: 'This is a new game. Your earlier one is in the menu, under “Saved games”.',
  none: 'This table has no other games.',
  unknown: 'Unknown game',
  open: 'Open',
  download: 'Download',
  remove: 'Delete',
  sure: (title: string) => `Delete “${title}” from this browser? That cannot be undone.`,
  mayBeCleared:
    'A browser may clear what a site keeps: Safari does after seven days without a visit. “Save record” gives you a file.',
};

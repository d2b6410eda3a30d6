export const en = {
  none: 'This table has no other games.',
  unknown: 'Unknown game',
  open: 'Open',
  download: 'Download',
  remove: 'Delete',
  sure: (title: string) => `Delete “${title}” from this browser? That cannot be undone.`,
  mayBeCleared:
    'A browser may clear what a site keeps: Safari does after seven days without a visit. “Save record” gives you a file.',
};

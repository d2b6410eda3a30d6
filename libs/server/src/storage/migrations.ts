import { InputError } from '@roadbook/ruleset';

/**
 * One for each version, in SQL that both databases read. A released step never changes. A new kind or field of a log's
 * entry needs a step too, if only an empty one, so that an older Roadbook refuses the database at its start.
 */
const steps = [
  `create table roadbook_rules (hash text primary key, ruleset text not null);
   create table roadbook_rooms (
     room text primary key,
     rules text not null references roadbook_rules,
     base bigint not null,
     phase text not null,
     listed bigint,
     summary text not null
   );
   create index roadbook_rooms_listed on roadbook_rooms (listed) where listed is not null;
   create index roadbook_rooms_rules on roadbook_rooms (rules);
   create table roadbook_log (
     room text not null references roadbook_rooms on delete cascade,
     seq bigint not null,
     at bigint not null,
     due bigint,
     deciding bigint,
     entry text not null,
     primary key (room, seq)
   );
   create table roadbook_nodes (node text primary key, alive bigint not null);
   create table roadbook_presence (
     room text not null,
     node text not null references roadbook_nodes on delete cascade,
     people text not null,
     primary key (room, node)
   );`,
  // Version 1 paused a room that nobody was in. Such a room stays paused until somebody enters it.
  `create table roadbook_later_rules (
     room text not null references roadbook_rooms on delete cascade,
     rules text not null references roadbook_rules,
     primary key (rules, room)
   );
   create index roadbook_later_rules_room on roadbook_later_rules (room);
   create table roadbook_probe (filler text not null);
   insert into roadbook_probe values ('');
   update roadbook_log set due = null where (room, seq) in (
     select room, (select max(seq) from roadbook_log where room = r.room) from roadbook_rooms r where phase = 'playing'
   );`,
];

export const versionTable = 'create table if not exists roadbook_versions (version bigint primary key)';
export const versionQuery = 'select coalesce(max(version), 0) as version from roadbook_versions';

export function stepsAfter(version: number): string[] {
  if (version > steps.length) {
    throw new InputError(
      `it is of version ${version}, from a newer Roadbook; this one knows ${steps.length}. Update Roadbook`,
    );
  }
  return steps.map((step, i) => `${step} insert into roadbook_versions values (${i + 1});`).slice(version);
}

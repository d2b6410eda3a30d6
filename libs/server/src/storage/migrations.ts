import { InputError } from '@roadbook/ruleset';

/** One for each version, in SQL that both databases read. A released step never changes. */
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
];

export const versionTable = 'create table if not exists roadbook_versions (version bigint primary key)';
export const versionQuery = 'select coalesce(max(version), 0) as version from roadbook_versions';

export function stepsAfter(version: number): string[] {
  if (version > steps.length) {
    throw new InputError(`it is of version ${version}, from a newer Roadbook; this one knows ${steps.length}`);
  }
  return steps.map((step, i) => `${step} insert into roadbook_versions values (${i + 1});`).slice(version);
}

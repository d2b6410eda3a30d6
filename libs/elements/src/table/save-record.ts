import { saveRecordFile } from '../base/save-file';
import type { Session } from '../session/session';
import type { Frame } from './game-table';

/** Offers the record as a download. While it gives away other people's cards, each of them must agree first. */
export async function saveRecord(session: Session, { words, confirm, notify, nameOf }: Frame): Promise<void> {
  const concerned = (session.recordExposes?.() ?? []).map(nameOf);
  for (const name of concerned) if (!(await confirm(words.maySaveRecord(name), words.agree(name)))) return;
  const record = await session.record!();
  if (!record) return notify(words.recordIsSecret);
  if (concerned.length) session.recordTaken!();
  saveRecordFile(record);
}

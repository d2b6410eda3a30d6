import { saveRecordFile } from '../base/save-file';
import type { Session } from '../session/session';
import type { Frame } from './game-table';
import { menuWords } from './words/menu';

/** Asks each of the people whose cards a record gives away. */
export async function allAgree(names: string[], asker: Pick<Frame, 'language' | 'confirm'>): Promise<boolean> {
  const words = await menuWords.in(asker.language);
  for (const name of names) if (!(await asker.confirm(words.maySaveRecord(name), words.agree(name)))) return false;
  return true;
}

/** Offers the record as a download. While it gives away other people's cards, each of them must agree first. */
export async function saveRecord(session: Session, { language, confirm, notify, nameOf }: Frame): Promise<void> {
  const concerned = (session.recordExposes?.() ?? []).map(nameOf);
  if (!(await allAgree(concerned, { language, confirm }))) return;
  const record = await session.record!();
  if (!record) return notify((await menuWords.in(language)).recordIsSecret);
  if (concerned.length) session.recordTaken!();
  saveRecordFile(record);
}

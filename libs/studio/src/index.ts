import { storeAtAddress } from './files/address';
import { Desk } from './files/desk';
import { Studio } from './studio';

export async function openStudio(main: HTMLElement): Promise<void> {
  const { store, complaint = '' } = await storeAtAddress();
  const desk = new Desk(store);
  await desk.sync();
  store.watch(() => desk.sync());
  new Studio(desk, main).tell(complaint);

  addEventListener('hashchange', () => location.reload());
  addEventListener('beforeunload', (leaving) => desk.unsaved && leaving.preventDefault());
}

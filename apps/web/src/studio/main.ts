import { main } from '../shell';
import { storeAtAddress } from './files/address';
import { Desk } from './files/desk';
import { Studio } from './studio';

async function start() {
  const { store, complaint = '' } = await storeAtAddress();
  const desk = new Desk(store);
  await desk.sync();
  store.watch(() => desk.sync());
  new Studio(desk, main).tell(complaint);

  addEventListener('hashchange', () => location.reload());
  addEventListener('beforeunload', (leaving) => desk.unsaved && leaving.preventDefault());
}

void start();

import { storeAtAddress } from './files/address';
import { OpenFiles } from './files/open-files';
import { Studio } from './studio';

export async function openStudio(main: HTMLElement): Promise<void> {
  const { store, complaint = '' } = await storeAtAddress();
  const openFiles = new OpenFiles(store);
  await openFiles.sync();
  store.watch(() => openFiles.sync());
  new Studio(openFiles, main).tell(complaint);

  addEventListener('hashchange', () => location.reload());
  addEventListener('beforeunload', (leaving) => openFiles.unsaved && leaving.preventDefault());
}

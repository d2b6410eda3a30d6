import { main } from '@roadbook/shell';
import { openStudio } from '@roadbook/studio';

void openStudio(main);

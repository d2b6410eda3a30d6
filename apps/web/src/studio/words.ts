import { studioWords } from '@roadbook/words/studio';
import { language } from '../shell';

export const words = studioWords[language];

import { ruleWords } from '@roadbook/words/rules';
import { studioWords } from '@roadbook/words/studio';
import { language } from '../shell';

export const [words, rules] = await Promise.all([studioWords.in(language), ruleWords.in(language)]);

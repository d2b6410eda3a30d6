import { haulageVocabulary } from './haulage/vocabulary';
import { raceVocabulary } from './race/vocabulary';
import type { Vocabulary } from './vocabulary';

export const vocabularies: Record<'haulage' | 'race', Vocabulary> = {
  haulage: haulageVocabulary,
  race: raceVocabulary,
};

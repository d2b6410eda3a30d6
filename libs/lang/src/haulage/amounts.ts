import { haulageVocabulary } from '@roadbook/ruleset';

/** The numbers on cards go as high as the settings that count the same thing. */
export const mostGoods = haulageVocabulary.settings.truck_capacity.max;
export const mostMoney = haulageVocabulary.settings.starting_money.max;

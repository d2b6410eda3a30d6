import { haulagePrimitives } from '@roadbook/ruleset';

/** The numbers on cards go as high as the settings that count the same thing. */
export const mostGoods = haulagePrimitives.settings.truck_capacity.max;
export const mostMoney = haulagePrimitives.settings.starting_money.max;

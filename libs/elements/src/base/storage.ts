import { browserStorage } from '@roadbook/storage';

export const storage = /* @__PURE__ */ browserStorage('roadbook:');

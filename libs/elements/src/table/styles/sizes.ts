import { unsafeCSS } from 'lit';

/* Conditions for `@container table`. A table is small or large, and a small one may be a phone on its side. */
export const sideways = unsafeCSS('(height < 480px) and (600px <= width < 1000px)');
export const small = unsafeCSS(`(width < 760px) or (${sideways})`);
export const large = unsafeCSS(`not (${small})`);

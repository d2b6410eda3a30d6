/** Whether a bot in live play must stop thinking. The core's only call out; never true in a playtest. */
export declare function timeIsUp(): bool;

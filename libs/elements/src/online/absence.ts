import type { OnlineGame, RoomClient } from '@roadbook/protocol';

/** What happened while this browser's player was not looking. */
export class Absence {
  missed?: { events: OnlineGame['log']; playedFor: number };
  private noted?: number;

  constructor(private readonly client: RoomClient) {}

  /** To be called on entering, before the seat is taken back from a bot. */
  end() {
    const { game, info, notes } = this.client;
    if (!game || !info!.you || info!.phase === 'waiting') return;
    const { seen } = notes;
    const events = seen ? game.log.slice(seen.step < info!.openedAt ? 0 : Math.max(0, seen.events - game.earlier)) : [];
    const { playedFor = 0 } = info!;
    if (playedFor > 0 || events.some(({ player }) => player !== info!.you)) this.missed = { events, playedFor };
  }

  /** Keeps how far the player has seen, for their next visit. */
  note() {
    const { game, info, connected } = this.client;
    if (!connected || document.hidden || !info!.you) return;
    const seen =
      game && info!.phase !== 'waiting'
        ? { step: game.step, events: game.earlier + game.log.length }
        : { step: info!.openedAt, events: 0 };
    if (seen.step === this.noted) return;
    this.noted = seen.step;
    this.client.note({ seen });
  }
}

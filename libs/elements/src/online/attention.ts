import { storage } from '../base/storage';

/** Every room on the page that waits for its player, and the mark that the tab's title has for them. */
const calling = new Set<Attention>();
let mark = '';

/** Tells a player who is looking elsewhere that it is their turn. */
export class Attention {
  sound = storage.read('sound') === 'on';
  private audio?: AudioContext;

  setSound(on: boolean) {
    this.sound = on;
    storage.write('sound', on ? 'on' : 'off');
    if (on) this.chime();
  }

  /** With the words for the title, or with none once the turn has passed. */
  call(words?: string) {
    if (words && !calling.has(this) && this.sound) this.chime();
    if (words) calling.add(this);
    else calling.delete(this);
    const wanted = words ? `● ${words} · ` : calling.size > 0 ? mark : '';
    const plain = document.title.replace(mark.trim(), '').trim();
    if (wanted || mark) document.title = wanted + plain;
    mark = wanted;
  }

  close() {
    this.call();
    void this.audio?.close();
  }

  private chime() {
    const audio = (this.audio ??= new AudioContext());
    void audio.resume();
    [660, 880].forEach((frequency, i) => {
      const start = audio.currentTime + i * 0.14;
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.5);
      const tone = new OscillatorNode(audio, { frequency });
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.5);
    });
  }
}

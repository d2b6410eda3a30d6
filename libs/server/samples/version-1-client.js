import { randomBytes } from 'node:crypto';
import WebSocket from 'ws';

const socket = new WebSocket(process.env.SERVER ?? 'ws://127.0.0.1:8080/play');
const token = randomBytes(16).toString('base64url');
let id = 0;
const send = (type, fields) => socket.send(JSON.stringify({ id: ++id, type, ...fields }));

function patched(before, patch) {
  if (patch === null || typeof patch !== 'object') return patch;
  if (Array.isArray(patch)) return patch.length === 1 ? patch[0] : before.toSpliced(patch[0], patch[1], ...patch[2]);
  for (const key in patch) before[key] = patched(before[key], patch[key]);
  return before;
}

socket.on('open', () => {
  send('hello', { version: 1 });
  send('create', {
    token,
    name: 'Ada',
    rules: { game: 'auf-achse' },
    set: { round_limit: '3' },
    seats: [null, 'greedy'],
  });
});

let view;
socket.on('message', (data) => {
  const frame = JSON.parse(data);
  if (frame.type === 'ok' && frame.room) {
    send('enter', { room: frame.room, token });
    send('start');
  }
  if (frame.type !== 'game' && frame.type !== 'step') return;
  view = frame.view ?? patched(view, frame.patch);
  const action = view.actions[Math.floor(Math.random() * view.actions.length)];
  if (action) send('act', { step: frame.step, action });
  if (view.result) socket.close();
});
socket.on('close', () => console.log(view.result.rounds)); // 3

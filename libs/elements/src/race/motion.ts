import { needleAngle } from '@roadbook/art/race';
import type { RaceView } from '@roadbook/runtime';
import { stepTime } from '../table/pace';
import { keyOf, type TableModel } from './model';
import { posesAlong, restingPose, type Pose } from './poses';

/** Keyframes in which the car always turns the short way round. */
function keyframes(poses: Pose[]): Keyframe[] {
  let heading = poses[0].angle;
  return poses.map(({ x, y, angle, underBridge }) => {
    heading += ((((angle - heading) % 360) + 540) % 360) - 180;
    return { transform: `translate(${x}px, ${y}px) rotate(${heading}deg)`, opacity: underBridge ? 0.15 : 1 };
  });
}

/** Shows how the table came to be as it is drawn. Nothing waits for it, and without it nothing is missing. */
export function animate(model: TableModel, before: RaceView): void {
  const { root, scene, pace } = model.frame;
  const find = (selector: string) => root.querySelector(selector);
  if (!scene.fresh.length)
    for (const car of root.querySelectorAll('.car')) car.getAnimations().forEach((it) => it.cancel());

  for (const event of scene.fresh) {
    if (event.type === 'drove' || event.type === 'moved') {
      const { car } = before.players[event.player - 1];
      find(`.car[data-player="${event.player}"]`)?.animate(
        keyframes([restingPose(model, car!), ...posesAlong(model, event.route)]),
        {
          duration: (event.route.length + 2) * stepTime * pace,
          easing: 'ease-in-out',
        },
      );
    } else if (event.type === 'placed' || event.type === 'started') {
      find(`[data-laid="${keyOf(event)}"]`)?.animate([{ scale: 1.35, opacity: 0, offset: 0 }], {
        duration: 220,
        easing: 'ease-in',
      });
    } else if (event.type === 'flicked') {
      find(`.lane[data-player="${event.player}"] .racer`)?.animate(
        [{ left: 0, opacity: 1, rotate: '0deg', scale: 1, offset: 0 }],
        {
          duration: 900 * pace,
          easing: 'cubic-bezier(.1, .7, .3, 1)',
        },
      );
    }
  }

  for (const tracker of ['gas', 'speed'] as const) {
    const [from, to] = [before, model.view].map(({ players }) => ({
      transform: `rotate(${needleAngle(players[model.seat - 1][tracker], model.settings[`max_${tracker}`])}deg)`,
    }));
    if (from.transform !== to.transform)
      find(`.dial.${tracker} .needle`)?.animate([from, to], { duration: 450, easing: 'ease-out' });
  }
}

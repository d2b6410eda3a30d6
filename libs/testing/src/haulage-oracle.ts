import { spacesOf, type Board } from '@roadbook/ruleset';

export interface Traffic {
  blocked: string[];
  full: string[];
  /** Whether a truck may choose to stop short there. */
  mayStop(space: string): boolean;
}

export interface Route {
  space: string;
  exact: boolean;
  /** Every place and named road entered on the way. */
  met: string[];
}

/** A second, plain reading of the driving rules: it walks every route, one by one. */
export function drivingOracle(board: Board): (from: string, die: number, traffic: Traffic) => Route[] {
  const { list, chains } = spacesOf(board);
  const steps = new Map<string, { to: string; stretch: string; enters: string[] }[]>(list.map(({ id }) => [id, []]));
  chains.forEach((chain, road) => {
    const { name, oneWay } = board.roads[road];
    const add = (from: number, to: number, stretch: string) => {
      const isPlace = list[to].road === undefined;
      const enters = [...(name && (!isPlace || chain.length === 2) ? [name] : []), ...(isPlace ? [list[to].id] : [])];
      steps.get(list[from].id)!.push({ to: list[to].id, stretch, enters });
    };
    for (let i = 1; i < chain.length; i++) {
      add(chain[i - 1], chain[i], `${road} ${i}`);
      if (!oneWay) add(chain[i], chain[i - 1], `${road} ${i}`);
    }
  });

  return (from, die, { blocked, full, mayStop }) => {
    const routes: Route[] = [];
    const hasRoom = (space: string) => space !== from && !full.includes(space);
    function walk(route: Omit<Route, 'exact'>[], cameBy: string): void {
      const here = route.at(-1) ?? { space: from, met: [] };
      const holdUp = () => {
        const last = route.findLast(({ space }) => hasRoom(space));
        if (last) routes.push({ ...last, exact: false });
      };
      if (route.length === die) {
        if (hasRoom(here.space)) routes.push({ ...here, exact: true });
        else if (here.space !== from) holdUp();
        return;
      }
      if (hasRoom(here.space) && mayStop(here.space)) routes.push({ ...here, exact: false });
      const onward = steps.get(here.space)!.filter(({ stretch }) => stretch !== cameBy);
      if (!onward.length) holdUp();
      for (const { to, stretch, enters } of onward) {
        if (blocked.includes(to)) holdUp();
        else walk([...route, { space: to, met: [...here.met, ...enters] }], stretch);
      }
    }
    walk([], '');
    return routes;
  };
}

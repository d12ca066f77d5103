import type { Memory } from "./memory.js";

/** For each of some numbered things, a list of others. The lists lie end to end in one array. */
export interface Relation {
  /** Where each list begins in `items`, and where the last one ends. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function toRelation(lists: readonly (readonly number[])[]): Relation {
  const starts = new Int32Array(lists.length + 1);
  for (let index = 0; index < lists.length; index++) starts[index + 1] = starts[index] + lists[index].length;
  return { starts, items: Int32Array.from(lists.flat()) };
}

/** What `first` and then `second` lead to, with nothing listed twice. */
export function compose(first: Relation, second: Relation, memory: Memory): Relation {
  const count = first.starts.length - 1;
  const starts = memory.take(count + 1);
  const lastListedFor = new Int32Array(count).fill(-1);
  let most = 0;
  for (let at = 0; at < first.items.length; at++) {
    most += second.starts[first.items[at] + 1] - second.starts[first.items[at]];
  }
  const items = memory.take(most);
  let end = 0;
  for (let from = 0; from < count; from++) {
    for (let at = first.starts[from]; at < first.starts[from + 1]; at++) {
      const between = first.items[at];
      for (let next = second.starts[between]; next < second.starts[between + 1]; next++) {
        const to = second.items[next];
        if (lastListedFor[to] !== from) items[end++] = to;
        lastListedFor[to] = from;
      }
    }
    starts[from + 1] = end;
  }
  return { starts, items: items.subarray(0, end) };
}

/** What any number of steps lead to, in a relation that leads from each thing to itself too. */
export function repeat(relation: Relation, memory: Memory): Relation {
  const twice = compose(relation, relation, memory);
  return twice.items.length === relation.items.length ? relation : repeat(twice, memory);
}

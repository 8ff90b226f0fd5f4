// A graph as it is edited on its drawing, and the fields that it is then written into.

import type { Drawing, DrawnEdge, DrawnNode } from "../../../build/full/core.js";

export type DraftNode = Pick<DrawnNode, "name" | "at" | "isGoal" | "given">;
export type DraftEdge = Pick<DrawnEdge, "from" | "to" | "bothWays" | "given">;

/** A node that has been removed leaves a gap, so that the others keep their numbers. */
export interface Draft extends Pick<Drawing, "start"> {
  nodes: (DraftNode | undefined)[];
  edges: DraftEdge[];
}

export const withNode = (draft: Draft, index: number, node?: DraftNode): Draft => ({
  ...draft,
  nodes: Object.assign([...draft.nodes], { [index]: node }),
});

/** The edge by which one can go from one node to another. */
export const edgeBetween = <Edge extends DraftEdge>(
  edges: Edge[],
  a?: number,
  b?: number,
): Edge | undefined =>
  edges.find(
    ({ from, to, bothWays }) => (from === a && to === b) || (bothWays && from === b && to === a),
  );

/** Every node is pinned, so that no other moves. */
export const layoutOf = ({ nodes }: Draft): string =>
  nodes
    .flatMap((node) => (node ? `${node.name} ${node.at.map(Math.round).join(" ")}` : []))
    .join("; ");

export function fieldsOf(draft: Draft): Record<string, string> {
  const nameOf = (index: number): string => draft.nodes[index]?.name ?? "";
  const edges = draft.edges.filter(({ from, to }) => nameOf(from) && nameOf(to));
  const joined = new Set(edges.flatMap(({ from, to }) => [nameOf(from), nameOf(to)]));
  const nodes = draft.nodes.filter((node) => !!node);
  const lines = [
    ...edges.map(
      (it) => `${nameOf(it.from)} ${it.bothWays ? "-" : "->"} ${nameOf(it.to)} ${it.given}`,
    ),
    ...nodes.flatMap(({ name }) => (joined.has(name) ? [] : `(${name})`)),
  ];
  return {
    input: lines.join("\n"),
    ...(nodes.some(({ given }) => given) && {
      h: nodes.map(({ name, given }) => `${name} ${given ?? 0}`).join("\n"),
    }),
    start: draft.start === edges[0]?.from ? "" : nameOf(draft.start),
    goal: nodes.flatMap(({ name, isGoal }) => (isGoal ? name : [])).join(", "),
    layout: layoutOf(draft),
  };
}

/** The first of A, B, … Z, A1, B1, … that is free. */
export function freeName({ nodes }: Draft): string {
  for (let i = 0; ; i++) {
    const name = String.fromCharCode(65 + (i % 26)) + (Math.floor(i / 26) || "");
    if (!nodes.some((node) => node?.name === name)) return name;
  }
}

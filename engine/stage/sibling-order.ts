import { type NodeState, nextNode } from "./state.js";

/** A node's z has changed, or its y where that counts. */
export function reorder(state: NodeState): void {
  const siblings = state.parent?.children;
  // Once the stage knows that they must all be put in order, there is no more to say.
  if (!siblings || (siblings.isShuffled && !siblings.isSorted)) return;
  if (siblings.settle(state)) state.tree?.plan?.reorder(state);
}

/** Has a group's children count their y as its `sortByY` and its stage call for. */
export function rank({ children, tree }: NodeState): void {
  if (!children) return;
  const yWeight = children.sortsByY ? (tree?.isRankedYUp ? -1 : 1) : 0;
  if (yWeight === children.yWeight) return;
  children.weighY(yWeight);
  const first = children.from(0);
  if (first) reorder(first);
}

/** Ranks all the groups of a node's stage anew, if its camera's y has turned the other way. */
export function followCamera(state: NodeState): void {
  const { tree } = state;
  if (!tree || tree.isRankedYUp === tree.yUp) return;
  tree.isRankedYUp = tree.yUp;
  let root = state;
  while (root.parent) root = root.parent;
  for (let at: NodeState | undefined = root; at; at = nextNode(at, root, true)) rank(at);
}

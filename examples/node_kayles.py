"""Node-Kayles: remove a vertex of a graph with all its neighbours. The last move wins.

A part is a connected set of vertices. On paths, this is Dawson's chess.
"""

from collections.abc import Iterator

import nim_solver

Graph = dict[int, set[int]]
Part = frozenset[int]


def components(graph: Graph, vertices: Part) -> Iterator[Part]:
    while vertices:
        found = frontier = {min(vertices)}
        while frontier:
            frontier = {to for at in frontier for to in graph[at] & vertices} - found
            found = found | frontier
        yield frozenset(found)
        vertices -= found


def solve(graph: Graph) -> nim_solver.Answer:
    def moves(part: Part) -> Iterator[list[Part]]:
        for vertex in sorted(part):
            yield list(components(graph, part - graph[vertex] - {vertex}))

    board = list(components(graph, frozenset(graph)))
    return nim_solver.Game(part=moves).analyze(board)


if __name__ == "__main__":
    ring = {at: {(at - 1) % 7, (at + 1) % 7} for at in range(7)}
    print(solve(ring))

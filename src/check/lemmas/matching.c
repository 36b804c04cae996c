/* Lemma 7: pairs of free neighbours, as many as there can be among the free vertices and the token's. That is
 * so where, without some barrier, the odd groups outnumber it by as many as the pairs leave out (Tutte,
 * Berge). With no token they may leave out none. */
#include "check/argument.h"

/* Strikes out the group of one vertex, and gives its size. */
static size_t take_group(const Adjacency *graph, bool *is_there, int64_t *queue, int64_t from) {
  size_t count = 1;
  is_there[queue[0] = from] = false;
  for (size_t next = 0; next < count; next++) {
    const Position list = neighbours_of(graph, queue[next]);
    for (size_t i = 0; i < list.length; i++)
      if (is_there[list.words[i]]) is_there[queue[count++] = list.words[i]] = false;
  }
  return count;
}

static bool is_largest(const Certificate *certificate, const Adjacency *graph, bool *is_there, int64_t *queue,
                       size_t left_out) {
  size_t barrier = 0, odd = 0;
  for (size_t i = 0; i < certificate->argument.notes.count; i++) {
    const Note note = note_at(certificate, i);
    if (note.kind == NOTE_PAIR) continue;
    if (!is_note(note, NOTE_BARRIER, 1) || !is_below(note.numbers[0], (int64_t)graph->order)) return false;
    barrier += is_there[note.numbers[0]];
    is_there[note.numbers[0]] = false;
  }
  for (size_t v = 0; v < graph->order; v++)
    odd += is_there[v] ? take_group(graph, is_there, queue, (int64_t)v) % 2 : 0;
  return odd == barrier + left_out;
}

bool matching_holds(const Certificate *certificate, const Structure *structure, Position position) {
  const Adjacency *graph = structure->walk.graph;
  if (!graph || structure->walk.is_directed) return false;
  const int64_t token = position.words[WALK_TOKEN];
  int64_t *mates = allocate(certificate->context, graph->order, sizeof *mates);
  bool *is_there = allocate(certificate->context, graph->order, sizeof *is_there);
  bool holds = mates && is_there && read_pairs(certificate, graph->order, mates);
  size_t left_out = 0;
  for (int64_t v = 0; holds && v < (int64_t)graph->order; v++) {
    is_there[v] = walk_is_free(position, v) || v == token;
    left_out += is_there[v] && mates[v] == NO_VERTEX;
    holds = mates[v] == NO_VERTEX || (walk_is_free(position, v) && has_edge(graph, v, mates[v]));
  }
  holds = holds && (token != NO_VERTEX || left_out == 0) &&
          is_largest(certificate, graph, is_there, mates, left_out);
  release(certificate->context, mates);
  release(certificate->context, is_there);
  return holds;
}

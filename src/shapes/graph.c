#include "shapes/graph.h"

#include "base/arithmetic.h"
#include "base/sort.h"

#include <string.h>

/* Each array has a word for each vertex, but for `neighbours`. */
typedef struct {
  size_t order;
  int64_t *first, *neighbours; /* Those of v run from first[v] to first[v + 1]. */
  int64_t *colour, *number;    /* The number is -1 until the vertex has a new one. */
  int64_t *roots, *queue;
  size_t live;
} Layout;

enum { ARRAYS = 5, ROUNDS = 3 };

size_t graph_order(Position graph) {
  int64_t greatest = -1;
  for (size_t i = 0; i < graph.length; i++) greatest = maximum(greatest, graph.words[i]);
  return (size_t)(greatest + 1);
}

static bool lay_out(Context *context, Words *room, Position graph, Layout *layout) {
  const size_t order = graph_order(graph), step = order + 2;
  room->count = 0;
  if (!VECTOR_RESERVE(context, room, ARRAYS * step + graph.length)) return false;
  int64_t *words = memset(room->items, 0, ARRAYS * step * sizeof *words);
  *layout = (Layout){
      order, words, words + ARRAYS * step, words + step, words + 2 * step, words + 3 * step, words + 4 * step,
      0};
  for (size_t i = 0; i < graph.length; i++)
    if (graph.words[i] != graph.words[i ^ 1])
      layout->first[graph.words[i] + 2]++;
    else if (i % 2)
      layout->roots[layout->live++] = graph.words[i];
  for (size_t v = 2; v < step; v++) layout->first[v] += layout->first[v - 1];
  for (size_t i = 0; i < graph.length; i++)
    if (graph.words[i] != graph.words[i ^ 1])
      layout->neighbours[layout->first[graph.words[i] + 1]++] = graph.words[i ^ 1];
  return context_work(context, graph.length);
}

/* A colour is the degree and, below it, a hash of the neighbours' colours in the round before. */
static void colour_vertices(Layout *layout) {
  for (size_t round = 0; round < ROUNDS; round++) {
    for (size_t v = 0; v < layout->order; v++) {
      uint64_t hash = 0;
      for (int64_t i = layout->first[v]; i < layout->first[v + 1]; i++) {
        const uint64_t mixed = (uint64_t)layout->colour[layout->neighbours[i]] * UINT64_C(0x9E3779B97F4A7C15);
        hash += (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93);
      }
      layout->number[v] = (layout->first[v + 1] - layout->first[v]) << 32 | (int64_t)(hash >> 32);
    }
    memcpy(layout->colour, layout->number, layout->order * sizeof *layout->colour);
  }
  for (size_t v = 0; v < layout->order; v++) layout->number[v] = -1;
}

static bool has_lesser_colour(const int64_t *a, const int64_t *b, const void *colours) {
  return ((const int64_t *)colours)[*a] < ((const int64_t *)colours)[*b];
}

DEFINE_SORT(sort_by_colour, int64_t, has_lesser_colour)

/* Numbers the component breadth first, and new neighbours by colour. Gives the number of its vertices. */
static size_t renumber(Context *context, Layout *layout, int64_t root, size_t *degrees) {
  size_t count = 1;
  layout->queue[0] = root;
  layout->number[root] = 0;
  for (size_t next = 0; next < count; next++) {
    const int64_t v = layout->queue[next];
    const size_t known = count;
    for (int64_t i = layout->first[v]; i < layout->first[v + 1]; i++, ++*degrees)
      if (layout->number[layout->neighbours[i]] < 0) layout->queue[count++] = layout->neighbours[i];
    sort_by_colour(context, layout->queue + known, count - known, layout->colour);
    for (size_t i = known; i < count; i++) layout->number[layout->queue[i]] = (int64_t)i;
  }
  return count;
}

static bool add_component(const Splitter *splitter, Layout *layout, int64_t root) {
  size_t degrees = 0;
  const size_t count = renumber(splitter->context, layout, root, &degrees);
  int64_t *pairs = parts_add(splitter->context, splitter->parts, splitter->owner, NULL, 2 * count + degrees);
  for (int64_t u = 0; pairs && u < (int64_t)count; u++) {
    const int64_t v = layout->queue[u];
    int64_t *others = layout->neighbours + layout->first[v];
    const size_t degree = (size_t)(layout->first[v + 1] - layout->first[v]);
    for (size_t i = 0; i < degree; i++) others[i] = layout->number[others[i]];
    numbers_sort(splitter->context, others, degree);
    for (size_t i = 0; i <= degree; i++)
      if (i == 0 || others[i - 1] > u) {
        *pairs++ = u;
        *pairs++ = i ? others[i - 1] : u;
      }
  }
  return context_ok(splitter->context);
}

void graph_split(const Splitter *splitter, Position graph) {
  Layout layout;
  if (!lay_out(splitter->context, &splitter->workspace->rest, graph, &layout)) return;
  colour_vertices(&layout);
  sort_by_colour(splitter->context, layout.roots, layout.live, layout.colour);
  for (size_t i = 0; i < layout.live; i++)
    if (layout.number[layout.roots[i]] < 0 && !add_component(splitter, &layout, layout.roots[i])) return;
}

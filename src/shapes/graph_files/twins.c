/* One name in two spellings, as 2 and 2.0 or Zoe and zoe, makes two vertices of one. */
#include "shapes/graph_files/doubts.h"
#include "shapes/graph_files/numeral.h"

#include <ctype.h>
#include <string.h>

/* Shorter names, as a and A, may well differ on purpose. */
enum { SHORTEST_WORD = 3 };

/* The letters from U+00C0 to U+017F without their accents. */
static const char BARE[] = "aaaaaaaceeeeiiiidnooooo*ouuuuypsaaaaaaaceeeeiiiidnooooo/ouuuuypy"
                           "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
                           "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/* The name without capitals, accents, full-width letters or a final full stop. */
static void fold(Context *context, Text *folded, const char *name) {
  folded->count = 0;
  for (size_t length; *name && strcmp(name, ".") != 0; name += length) {
    const unsigned char *bytes = (const unsigned char *)name;
    length = utf8_length(name);
    int letter = length == 1 ? tolower(bytes[0]) : 0;
    if (length == 2 && bytes[0] == 0xCC) continue;
    if (length == 2 && bytes[0] >= 0xC3 && bytes[0] <= 0xC5)
      letter = (unsigned char)BARE[(bytes[0] - 0xC3) << 6 | (bytes[1] & 0x3F)];
    if (length == 3 && bytes[0] == 0xEF && (bytes[1] == 0xBC || bytes[1] == 0xBD))
      letter = tolower(' ' + ((bytes[1] - 0xBC) << 6 | (bytes[2] & 0x3F)));
    length += length == 0;
    text_add(context, folded, letter ? &(const char){(char)letter} : name, letter ? 1 : length);
  }
}

/* False where the name needs no look. */
static bool make_key(Context *context, Words *key, Text *folded, const char *name) {
  Numeral numeral = {0};
  key->count = 0;
  fold(context, folded, name);
  if (numeral_read(text_string(folded), &numeral))
    return words_append(context, key,
                        (Position){(const int64_t[]){-1, (int64_t)numeral.digits, numeral.exponent}, 3});
  return folded->count >= SHORTEST_WORD && words_append_text(context, key, folded->items, folded->count);
}

void doubt_twins(Context *context, NamedGraph *graph) {
  Table seen = {0};
  Text folded = {0};
  for (size_t i = 0; i < graph->names.count && context_work(context, 1); i++) {
    if (!make_key(context, &graph->key, &folded, graph->names.items[i])) continue;
    const uint64_t twin = table_get(&seen, words_view(&graph->key));
    if (twin)
      doubt(context, graph, "'%.*s' and '%.*s' were read as two vertices. If they are one, write them alike.",
            QUOTED, graph->names.items[twin - 1], QUOTED, graph->names.items[i]);
    table_put(context, &seen, words_view(&graph->key), i + 1);
  }
  VECTOR_FREE(context, &folded);
  table_free(context, &seen);
}

#include "shapes/parts.h"

bool parts_copy(Context *context, Parts *parts, const Parts *other, size_t first, size_t count) {
  for (size_t i = first; i < first + count; i++) {
    const Position position = parts_at(other, i);
    if (!parts_add(context, parts, other->items[i].owner, position.words, position.length)) return false;
  }
  return true;
}

void parts_free(Context *context, Parts *parts) {
  VECTOR_FREE(context, &parts->words);
  VECTOR_FREE(context, parts);
}

#include "expression.h"

#include <string.h>

static bool make_key(Scope *scope, const char *name, size_t length) {
  scope->key.count = 0;
  return words_append_text(scope->context, &scope->key, name, length);
}

Symbol *scope_define(Scope *scope, const char *name, size_t slot) {
  if (!make_key(scope, name, strlen(name)) ||
      !VECTOR_PUSH(scope->context, &scope->symbols, (Symbol){.name = name, .slot = slot}) ||
      !table_put(scope->context, &scope->by_name, words_view(&scope->key), scope->symbols.count))
    return NULL;
  return &VECTOR_LAST(&scope->symbols);
}

Symbol *scope_find(Scope *scope, const char *name, size_t length) {
  const uint64_t found =
      make_key(scope, name, length) ? table_get(&scope->by_name, words_view(&scope->key)) : 0;
  return found ? &scope->symbols.items[found - 1] : NULL;
}

void scope_free(Scope *scope) {
  arena_free(scope->context, &scope->arena);
  table_free(scope->context, &scope->by_name);
  VECTOR_FREE(scope->context, &scope->symbols);
  VECTOR_FREE(scope->context, &scope->key);
}

#include "expr/expression.h"

#include <string.h>

static bool make_key(Scope *scope, const char *name, size_t length) {
  scope->key.count = 0;
  return words_append_text(scope->context, &scope->key, name, length);
}

/* The table cannot drop a key, and takes no 0. So it holds the newest symbol's index plus 2, or 1 for none.
 */
static size_t newest(const Scope *scope) {
  const uint64_t found = table_get(&scope->by_name, words_view(&scope->key));
  return found ? (size_t)found - 1 : 0;
}

Symbol *scope_define(Scope *scope, const char *name, int64_t slot) {
  if (!name || !make_key(scope, name, strlen(name)) ||
      !VECTOR_PUSH(scope->context, &scope->symbols,
                   (Symbol){.name = name, .slot = slot, .hidden = newest(scope)}) ||
      !table_put(scope->context, &scope->by_name, words_view(&scope->key), scope->symbols.count + 1))
    return NULL;
  return &VECTOR_LAST(&scope->symbols);
}

Symbol *scope_find(Scope *scope, const char *name, size_t length) {
  size_t found = context_ok(scope->context) && make_key(scope, name, length) ? newest(scope) : 0;
  while (found > scope->gap_from && found <= scope->gap_to) found = scope->symbols.items[found - 1].hidden;
  return found ? &scope->symbols.items[found - 1] : NULL;
}

void scope_leave(Scope *scope, size_t count) {
  while (scope->symbols.count > count) {
    const Symbol *symbol = &scope->symbols.items[--scope->symbols.count];
    if (make_key(scope, symbol->name, strlen(symbol->name)))
      table_put(scope->context, &scope->by_name, words_view(&scope->key), symbol->hidden + 1);
  }
}

void scope_free(Scope *scope) {
  arena_free(scope->context, &scope->arena);
  table_free(scope->context, &scope->by_name);
  pool_free(scope->context, &scope->passing);
  pool_free(scope->context, &scope->lasting);
  VECTOR_FREE(scope->context, &scope->symbols);
  VECTOR_FREE(scope->context, &scope->key);
  VECTOR_FREE(scope->context, &scope->pending);
  VECTOR_FREE(scope->context, &scope->bindings);
}

bool machine_begin(Machine *machine, Scope *scope, size_t slots) {
  *machine = (Machine){scope->context, scope, NULL, scope->passing.top, scope->lasting.top};
  int64_t *words = pool_take(scope->context, &scope->lasting, scope->locals + slots);
  if (!words) return false;
  for (size_t i = 0; i < scope->locals + slots; i++) words[i] = 0;
  machine->slots = words + scope->locals;
  scope->culprit = NULL;
  scope->bindings.count = 0;
  return true;
}

void machine_end(const Machine *machine) {
  machine->scope->passing.top = machine->passing;
  machine->scope->lasting.top = machine->lasting;
}

#include "games/families/heaps.h"

#include <string.h>

static const solve_parameter PARAMETERS[] = {
    {"code", "an octal code, such as 0.77", SOLVE_WORD, SOLVE_POSITIONAL | SOLVE_RULE, 0, 0},
    {"heaps", "the size of each heap", SOLVE_NUMBERS, SOLVE_POSITIONAL, 0, 0},
    {0}};

static void open_rules(Sink *sink) {
  const char *code = solve_word(sink, 0);
  const char *point = code + (*code == '0' || *code == '4'), *rest = point + (*point == '.');
  size_t length = strspn(rest, "01234567");
  if (rest[length] || (*point != '.' && length) || (point == code && length == 0))
    solve_refuse(sink,
                 "'%.*s' is not an octal code; write 0 or 4, a point, and digits from 0 to 7, as in 0.77",
                 QUOTED, code);
  while (length > 0 && rest[length - 1] == '0') length--;
  const char *digits = arena_print(sink->context, &sink->instance->arena, "%c%.*s", *code == '4' ? '4' : '0',
                                   (int)length, rest);
  if (digits) sink->instance->structure.heaps = heap_rule_complete((HeapRule){.digits = digits});
}

const Game OCTAL = {
    .base = {HEAP_CALLBACKS, .name = "octal",
             .rules = "Digit k of the code allows taking k from a heap so as to leave no heap (1), one (2) "
                      "or two (4). Digit 0 stands before the point. Kayles is 0.77.",
             .notation = "the heaps left, ascending, or 0 for none: 3,5", .example = "octal 0.77 14",
             .parameters = PARAMETERS},
    .open = open_rules,
    .family = "heap",
    HEAP_HOOKS,
};

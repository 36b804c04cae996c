#include "shapes/graph_files/lines.h"

#include "base/tidy.h"

#include <string.h>

/* Longer than a fence with its language, and shorter than a line of graph6 that begins like one. */
enum { LONGEST_FENCE = 20 };

bool begins_comment(const char *text) { return *text == '#' || *text == '%' || strncmp(text, "//", 2) == 0; }

const char *past_blanks(const char *text) { return text + strspn(text, " \t"); }

const char *past_word(const char *text, const char *word) {
  return text && equals_in_any_case(text, strlen(word), word) ? past_blanks(text + strlen(word)) : NULL;
}

bool line_next(GraphLine *line) {
  while (*line->next) {
    line->start = line->next;
    line->text = past_blanks(line->start);
    line->length = strcspn(line->text, "\n");
    line->next = line->text + line->length + 1;
    line->number++;
    while (line->length > 0 && strchr(" \t", line->text[line->length - 1])) line->length--;
    const bool is_fence = past_word(line->text, "```") && line->length <= LONGEST_FENCE &&
                          strcspn(line->text, " \t,;\n") == line->length;
    line->has_met_fence |= is_fence;
    if (line->length > 0 && !is_fence && !begins_comment(line->text)) return true;
  }
  return false;
}

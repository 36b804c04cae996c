/* Is linked from the checker and the layers below it, with no engine. It checks one small certificate. */
#include "check/certificate.h"
#include "games/catalogue.h"

int main(void) {
  char text[] = "question: nim 1\nclaim: first by 0\n0 has-value 0\n";
  const Argument arguments[] = {{.given = true, .numbers = {(const int64_t[]){1}, 1}}, {0}, {0}, {0}};
  Context context;
  context_init(&context);
  Catalogue catalogue = {.context = &context};
  Certificate certificate = {.context = &context};
  Sum sum = {.context = &context};
  Opened opened = {0};
  Instance *nim = catalogue_open(&catalogue, catalogue_find(&catalogue, "nim"), arguments, &opened);
  const bool holds = nim && sum_add(&sum, nim, arguments) && certificate_read(&certificate, text) &&
                     check_position(&certificate, &sum, false);
  VECTOR_FREE(&context, &opened.key);
  certificate_free(&certificate);
  sum_free(&sum);
  catalogue_free(&catalogue);
  return !holds;
}

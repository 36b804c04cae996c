/* Claims for every size. Each rests on a lemma that carries a finite check on for ever. */
#include "check/certificate.h"

#define LEMMA(name) extern const Lemma name;
#include "check/lemmas.def"
#undef LEMMA

static const Lemma *const LEMMAS[] = {
#define LEMMA(name) &(name),
#include "check/lemmas.def"
    NULL};

bool check_every_size(Certificate *certificate, Sum *root, EverySize *result) {
  Checker checker = {certificate, certificate->context, .reducer.root = root};
  Instance *owner = root->terms.items[0].instance;
  if (certificate->version >= VERSION_OF_LAWS) check_heap_rule(checker.context, owner);
  const Lemma *const *lemma = LEMMAS;
  while (*lemma && !((*lemma)->claim == certificate->claim.kind && (*lemma)->applies(&owner->structure)))
    lemma++;
  if (!*lemma || owner->structure.is_local ||
      (owner->declared.count && certificate->version < VERSION_OF_LAWS) ||
      !(*lemma)->holds(&checker, owner, result))
    context_fail(checker.context, FAULT_INPUT,
                 "line %zu: the period does not follow from the rules and the steps",
                 certificate->claim.line);
  return checker_finish(&checker);
}

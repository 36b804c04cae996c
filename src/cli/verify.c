#include "cli/verify.h"

#include "question/conclusion.h"

static void print_json(FILE *out, const Verification *verification, solve_status status,
                       const char *message) {
  const Claim *claim = &verification->certificate.claim;
  if (status >= SOLVE_BAD_INPUT)
    print(out, "{\"kind\":\"error\",\"line\":null,\"exit\":%d", status);
  else {
    print(out, "{\"kind\":\"verification\",\"verified\":%s,\"question\":", status ? "false" : "true");
    put_json(out, verification->certificate.question);
  }
  put(out, status ? ",\"message\":" : ",\"text\":");
  put_json(out, status ? message : text_string(&verification->statement));
  if (!status) {
    print(out, ",\"steps\":%zu,\"winner\":", verification->certificate.steps.count);
    put_json(out, winner_name(claim->winner));
  }
  if (!status && claim->kind != CLAIMS_WINNER) {
    print(out, ",\"%s\":",
          claim->kind == CLAIMS_VALUE   ? "value"
          : claim->kind == CLAIMS_SCORE ? "score"
                                        : "period");
    put_json_integer(out, claim->number);
  }
  put(out, "}\n");
}

static void print_text(FILE *out, const Verification *verification) {
  const Certificate *certificate = &verification->certificate;
  put(out, "Verified:      ");
  put_plain(out, text_string(&verification->statement));
  put(out, "\nQuestion:      ");
  put_plain(out, certificate->question);
  for (size_t i = 0; i < certificate->files.count; i++) {
    put(out, "\nFile:          ");
    put_plain(out, certificate->files.items[i].name);
    put(out, ", as the certificate carries it");
  }
  print(out, "\nSteps:         %zu\n", certificate->steps.count);
}

static const char *read_words(Session *session, const Strings *words, Question *question) {
  Context *context = &session->solver->context;
  Strings options = {0};
  const char *path = separate_file(context, words, &options);
  question_read(question, &options, true);
  VECTOR_FREE(context, &options);
  for (OptionId id = 0; id < OPTION_COUNT; id++)
    if (question_has(question, id) && id != OPTION_JSON && id != OPTION_TIMEOUT && id != OPTION_MEMORY)
      context_fail(context, FAULT_INPUT, "verify takes only --json, --timeout and --memory; leave out --%s",
                   OPTIONS[id].name);
  if (!path) context_fail(context, FAULT_INPUT, "verify needs a certificate, as --proof FILE writes one");
  return context_ok(context) ? path : NULL;
}

solve_status run_verify(Session *session, const Strings *words) {
  solve_solver *solver = session->solver;
  Verification verification = {.certificate.context = &solver->context};
  Question question;
  question_init(&question, &solver->catalogue, NULL);
  const char *path = read_words(session, words, &question);
  solver_limit(solver, &question.options);
  if (path && !verify(&solver->catalogue, path, &verification))
    context_locate(&solver->context, "%.200s%s: ", path, verification.is_certificate ? " is rejected" : "");
  solve_status status = solver_status(solver);
  if (status == SOLVE_BAD_INPUT && verification.is_certificate) status = SOLVE_CLAIM_FALSE;
  if (question_has(&question, OPTION_JSON))
    print_json(session->console->out, &verification, status, solve_message(solver));
  else if (status == SOLVE_ANSWERED)
    print_text(session->console->out, &verification);
  report_fault(session);
  verification_free(&verification);
  question_free(&question);
  return status;
}
